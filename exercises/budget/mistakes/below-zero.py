# title: Goes below 0
# message: Your count can go below 0. After a long outage, the client would be so deep
#   in debt that retries stay off long after the service is back.
# nudge: Try a retryable failure with fewer than 10 tokens.

def solve(tokens, outcome):
    if outcome == "success":
        return min(tokens + 1, 100), False
    if outcome in ("rate_limit", "temporary"):
        left = tokens - 10
        return left, left > 50
    return tokens, False
