# title: Decides before taking the tokens
# message: You decide from the count before the failure has taken its tokens. What
#   matters is how many are left afterwards.
# nudge: Try a retryable failure that takes the count from above half to below it.

def solve(tokens, outcome):
    if outcome == "success":
        return min(tokens + 1, 100), False
    if outcome in ("rate_limit", "temporary"):
        left = max(tokens - 10, 0)
        return left, tokens > 50
    return tokens, False
