# title: Part of a name is enough
# message: You retry for `"rate"`, `"temp"` and even empty text. When one text follows
#   `in`, Python searches it for letters. Whole names need a group, with commas
#   between them.
# nudge: Try a safe call whose error is empty text.

def solve(error, replay_safe):
    if replay_safe is True and error in ("rate_limit" "temporary"):
        return "retry"
    return "stop"
