# title: An absent call goes to review
# message: A call that certainly did not happen goes to review unless a repeat is
#   harmless. But there is nothing to do twice. Being absent is a reason of its own.
# nudge: Try a `POST` with no key that is certainly absent.

IDEMPOTENT = ("GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE")

def solve(method, has_key, lookup):
    if lookup == "applied":
        return "done"
    harmless = method in IDEMPOTENT or has_key is True
    if harmless:
        return "retry"
    return "review"
