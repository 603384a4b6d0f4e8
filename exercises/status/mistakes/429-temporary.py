# title: 429 counts as temporary
# message: You treat 429 as temporary. It may be retried, but it has its own outcome,
#   because it tells the client to slow down.
# nudge: Try the code for too many requests.

def solve(status):
    if 200 <= status <= 299:
        return "success"
    if status in (408, 429, 500, 502, 503, 504):
        return "temporary"
    if status in (401, 403):
        return "authentication"
    if status in (400, 422):
        return "validation"
    return "unknown"
