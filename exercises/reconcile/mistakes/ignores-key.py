# title: Ignores the key
# message: A key makes no difference to your decision. With an idempotency key, the
#   service recognises the repeat, so even a `POST` can be sent again.
# nudge: Try a `POST` with a key, when the lookup cannot tell.

IDEMPOTENT = ("GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE")

def solve(method, has_key, lookup):
    if lookup == "applied":
        return "done"
    harmless = method in IDEMPOTENT
    if lookup == "absent" or harmless:
        return "retry"
    return "review"
