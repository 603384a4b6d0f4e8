# title: Unlisted 4xx codes count as validation
# message: You treat every other 4xx code as a validation error, such as 404 Not
#   Found. Only two codes are listed for that. For the rest, do not guess.
# nudge: Try a 4xx code that is not on the list.

def solve(status):
    if 200 <= status <= 299:
        return "success"
    if status == 429:
        return "rate_limit"
    if status in (408, 500, 502, 503, 504):
        return "temporary"
    if status in (401, 403):
        return "authentication"
    if 400 <= status <= 499:
        return "validation"
    return "unknown"
