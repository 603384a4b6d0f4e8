# title: 200 is left out
# message: You treat 200 as unknown, and it is the commonest success of all. If you
#   test a range, check whether it includes its first value.
# nudge: Try the first code of the success family.

def solve(status):
    if 200 < status <= 299:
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
