# title: PATCH counts as idempotent
# message: You treat `PATCH` as harmless to repeat. A patch can say "add one more", so
#   HTTP does not promise that.
# nudge: `POST` is not the only method that is unsafe to repeat. Try the other common
#   one, with no key, when the lookup cannot tell.

IDEMPOTENT = ("GET", "HEAD", "OPTIONS", "TRACE", "PUT", "PATCH", "DELETE")

def solve(method, has_key, lookup):
    if lookup == "applied":
        return "done"
    harmless = method in IDEMPOTENT or has_key is True
    if lookup == "absent" or harmless:
        return "retry"
    return "review"
