# title: A success earns nothing
# message: A success leaves your count as it was. So the budget can only go down, and
#   after one outage the client never retries again.
# nudge: Try a success with a budget that is not full.

def solve(tokens, outcome):
    if outcome in ("rate_limit", "temporary"):
        left = max(tokens - 10, 0)
        return left, left > 50
    return tokens, False
