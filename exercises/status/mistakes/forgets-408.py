# title: 408 is left out
# message: You treat 408 Request Timeout as unknown. It is in the 4xx family, but the
#   request only arrived too slowly. A later call can work.
# nudge: One temporary code is not in the 5xx family. Try it.

def solve(status):
    if 200 <= status <= 299:
        return "success"
    if status == 429:
        return "rate_limit"
    if status in (500, 502, 503, 504):
        return "temporary"
    if status in (401, 403):
        return "authentication"
    if status in (400, 422):
        return "validation"
    return "unknown"
