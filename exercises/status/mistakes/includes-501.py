# title: 501 counts as temporary
# message: You treat 501 as temporary. It sits between temporary codes, but it means
#   that the service cannot do this kind of request at all. The list has a gap there.
# nudge: Look for a gap among the temporary 5xx codes, and try it.

def solve(status):
    if 200 <= status <= 299:
        return "success"
    if status == 429:
        return "rate_limit"
    if status == 408 or 500 <= status <= 504:
        return "temporary"
    if status in (401, 403):
        return "authentication"
    if status in (400, 422):
        return "validation"
    return "unknown"
