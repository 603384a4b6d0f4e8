# title: Looks for the text `"True"`
# message: You retry when `replay_safe` is the text `"True"`, but not when it is the
#   value `True`. With quotes it is just four letters. Without quotes it is Python's
#   own yes.
# nudge: Try an error that may clear, on a call that is safe to repeat.

def solve(error, replay_safe):
    may_clear = error in ("rate_limit", "temporary")
    if may_clear and replay_safe == "True":
        return "retry"
    return "stop"
