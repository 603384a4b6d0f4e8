# title: The success range starts late
# message: Only 200 is wrong, and it is the commonest success of all. Your range
#   starts one late. Check whether your comparison includes its first value.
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
