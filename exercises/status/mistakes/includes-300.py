# title: 300 counts as a success
# message: You treat 300 as a success. It starts the next family, which sends the
#   client elsewhere. Your successes go too far.
# nudge: Try the first code after the success family.

def solve(status):
    if 200 <= status <= 300:
        return "success"
    if status == 429:
        return "rate_limit"
    if status in (408, 500, 502, 503, 504):
        return "temporary"
    if status in (401, 403):
        return "authentication"
    if status in (400, 422):
        return "validation"
    return "unknown"
