# title: Ignores letter case
# message: You retry `"Temporary"` and `"RATE_LIMIT"`. This policy knows exactly two
#   names. Any other spelling is an error that it has not seen before.
# nudge: Try a safe call whose retryable error has a capital letter.

def solve(error, replay_safe):
    may_clear = str(error).lower() in ("rate_limit", "temporary")
    if may_clear and replay_safe is True:
        return "retry"
    return "stop"
