# title: Only 200 is a success
# message: You treat only 200 as a success. But 201 Created and 204 No Content also
#   mean that the call worked. Success is a whole family of codes.
# nudge: Try a success other than 200.

def solve(status):
    if status == 200:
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
