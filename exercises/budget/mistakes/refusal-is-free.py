# title: A refused retry takes no tokens
# message: When no retry is allowed, you leave the count as it was. But the tokens pay
#   for the failure, not for the retry. Every retryable failure takes them.
# nudge: Try a retryable failure when the budget is low, but not empty.

def solve(tokens, outcome):
    if outcome == "success":
        return min(tokens + 1, 100), False
    if outcome in ("rate_limit", "temporary"):
        left = max(tokens - 10, 0)
        if left > 50:
            return left, True
    return tokens, False
