# title: A success may be retried
# message: After a success, you say that a retry is allowed when the budget is high.
#   But a call that worked must not be repeated, however many tokens there are.
# nudge: Try a success with plenty of tokens.

def solve(tokens, outcome):
    if outcome == "success":
        left = min(tokens + 1, 100)
        return left, left > 50
    if outcome in ("rate_limit", "temporary"):
        left = max(tokens - 10, 0)
        return left, left > 50
    return tokens, False
