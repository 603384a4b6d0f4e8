# title: Errors that are not listed are retried
# message: You retry errors that the lesson does not name, such as `"timeout"` or
#   empty text. An error that you do not know needs a person. Name the errors that may
#   be retried, not the ones that may not.
# nudge: Try a safe call with an error that the lesson does not name.

def solve(error, replay_safe):
    permanent = error in ("authentication", "validation", "unknown")
    if permanent or replay_safe is not True:
        return "stop"
    return "retry"
