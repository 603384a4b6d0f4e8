def solve(tokens, outcome):
    if outcome == "success":
        return min(tokens + 1, 100), False
    if outcome in ("rate_limit", "temporary"):
        left = max(tokens - 10, 0)
        return left, left > 50
    return tokens, False
