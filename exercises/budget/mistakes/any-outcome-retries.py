# title: Only the count decides
# message: You allow a retry whenever more than 50 tokens are left, even after a
#   success or a wrong password. The kind of outcome matters too.
# nudge: Try a permanent failure with plenty of tokens.

def solve(tokens, outcome):
    if outcome == "success":
        tokens = min(tokens + 1, 100)
    if outcome in ("rate_limit", "temporary"):
        tokens = max(tokens - 10, 0)
    return tokens, tokens > 50
