# title: The last few tokens are never taken
# message: With fewer than 10 tokens, a failure leaves your count as it was. It should
#   take whatever is left.
# nudge: Try a retryable failure with a few tokens, but fewer than 10.

def solve(tokens, outcome):
    if outcome == "success":
        return min(tokens + 1, 100), False
    if outcome in ("rate_limit", "temporary"):
        left = tokens - 10 if tokens >= 10 else tokens
        return left, left > 50
    return tokens, False
