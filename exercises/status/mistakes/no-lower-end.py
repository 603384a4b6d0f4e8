# title: Everything below 300 is a success
# message: You treat every number below 300 as a success, such as 100, which only
#   means "go on". The success family has a lower end too.
# nudge: Try a code below the success family.

def solve(status):
    if status <= 299:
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
