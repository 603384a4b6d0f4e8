# title: Unknown errors are retried
# message: You retry `"unknown"`, and every error that you do not recognise. An
#   unknown error needs a person. Name the errors that may be retried, not the ones
#   that may not.
# nudge: Try a safe call with the error `"unknown"`.

def solve(error, replay_safe):
    if error in ("authentication", "validation") or replay_safe is not True:
        return "stop"
    return "retry"
