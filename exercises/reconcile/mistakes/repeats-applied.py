# title: Repeats a call that was applied
# message: When a repeat is harmless, you retry even though the lookup says that the
#   call was applied. That job is finished. Look at the order of your tests.
# nudge: Try an applied call that also has a key.

IDEMPOTENT = ("GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE")

def solve(method, has_key, lookup):
    harmless = method in IDEMPOTENT or has_key is True
    if lookup == "applied" and not harmless:
        return "done"
    if lookup == "absent" or harmless:
        return "retry"
    return "review"
