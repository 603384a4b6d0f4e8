def solve(status):
    if 200 <= status <= 299:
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
