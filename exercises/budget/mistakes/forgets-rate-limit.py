# title: A rate limit changes nothing
# message: A rate limit leaves your count alone and is never retried. It is a
#   retryable failure too, and a clear sign of too many calls.
# nudge: There are two retryable failures. Try each with plenty of tokens.

def solve(tokens, outcome):
    if outcome == "success":
        return min(tokens + 1, 100), False
    if outcome == "temporary":
        left = max(tokens - 10, 0)
        return left, left > 50
    return tokens, False
