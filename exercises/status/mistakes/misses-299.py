# title: The success range ends early
# message: You treat 299 as unknown, so your successes stop one short. Remember that
#   `<` and `range` both leave out the end.
# nudge: Try the last code of the success family.

def solve(status):
    if status in range(200, 299):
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
