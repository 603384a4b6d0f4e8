# title: Goes over 100
# message: A success with a full budget gives 101 tokens. After a good day the client
#   would have thousands, and an outage could not switch its retries off in time.
# nudge: Try a success with a full budget.

def solve(tokens, outcome):
    if outcome == "success":
        return tokens + 1, False
    if outcome in ("rate_limit", "temporary"):
        left = max(tokens - 10, 0)
        return left, left > 50
    return tokens, False
