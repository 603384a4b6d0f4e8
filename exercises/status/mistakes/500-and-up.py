# title: 500 and above is temporary
# message: You treat every number from 500 up as temporary. But 501 Not Implemented
#   will not clear by waiting. Only some 5xx codes are on the list.
# nudge: Try a 5xx code that is not on the list.

def solve(status):
    if 200 <= status <= 299:
        return "success"
    if status == 429:
        return "rate_limit"
    if status == 408 or status >= 500:
        return "temporary"
    if status in (401, 403):
        return "authentication"
    if status in (400, 422):
        return "validation"
    return "unknown"
