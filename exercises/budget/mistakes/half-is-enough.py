# title: Exactly 50 allows a retry
# message: You allow a retry when exactly 50 tokens are left. The rule asks for more
#   than half.
# nudge: Try a retryable failure that leaves exactly half.

def solve(tokens, outcome):
    if outcome == "success":
        return min(tokens + 1, 100), False
    if outcome in ("rate_limit", "temporary"):
        left = max(tokens - 10, 0)
        return left, left >= 50
    return tokens, False
