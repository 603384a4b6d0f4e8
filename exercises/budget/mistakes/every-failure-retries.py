# title: Every failure counts as retryable
# message: You treat everything but a success as a retryable failure. Only two
#   outcomes are. If you wrote something like `x == "a" or "b"`, remember that `"b"`
#   alone is always true.
# nudge: Try a permanent failure, with some tokens left.

def solve(tokens, outcome):
    if outcome == "success":
        return min(tokens + 1, 100), False
    if outcome == "rate_limit" or "temporary":
        left = max(tokens - 10, 0)
        return left, left > 50
    return tokens, False
