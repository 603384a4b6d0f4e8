# title: 403 is left out
# message: You treat 403 Forbidden as unknown. It means that you do not have
#   permission, so someone must mend the access. Which outcome is about access?
# nudge: Two codes are about access. Try each.

def solve(status):
    if 200 <= status <= 299:
        return "success"
    if status == 429:
        return "rate_limit"
    if status in (408, 500, 502, 503, 504):
        return "temporary"
    if status == 401:
        return "authentication"
    if status in (400, 422):
        return "validation"
    return "unknown"
