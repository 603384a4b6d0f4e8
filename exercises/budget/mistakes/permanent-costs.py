# title: Permanent failures take tokens
# message: You take tokens for failures that are not retryable. A wrong password says
#   nothing about overload, so it should leave the budget alone.
# nudge: Try a permanent failure, with some tokens left.

def solve(tokens, outcome):
    if outcome == "success":
        return min(tokens + 1, 100), False
    if outcome in ("rate_limit", "temporary"):
        left = max(tokens - 10, 0)
        return left, left > 50
    return max(tokens - 10, 0), False
