# title: One yes is enough
# message: You retry when the error may clear, and also when the call is safe. One yes
#   is not enough. A retry needs both at the same time.
# nudge: Try a case where only one of the two questions has the answer yes.

def solve(error, replay_safe):
    if error in ("rate_limit", "temporary") or replay_safe is True:
        return "retry"
    return "stop"
