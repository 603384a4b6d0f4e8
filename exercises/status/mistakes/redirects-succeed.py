# title: 3xx counts as a success
# message: You treat the 3xx codes as successes. They mostly tell the client to look
#   somewhere else, so the work may not be done. They are not on the list.
# nudge: Try a code from the 3xx family.

def solve(status):
    if 200 <= status < 400:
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
