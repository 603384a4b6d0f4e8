# title: Unknown errors are retried
# message: You stop for authentication and validation, but retry every error that you
#   do not recognise. An unknown error needs a person. Name the errors that may be
#   retried, not the ones that may not.
# nudge: Try an error that the lesson does not name, or empty text.

def solve(error, replay_safe):
    if error in ("authentication", "validation") or replay_safe is not True:
        return "stop"
    return "retry"
