# title: Any true-looking value counts as a key
# message: You take `1` and even the text `"False"` to mean that there is a key. A
#   plain `if` accepts any value that is not empty or zero. Only the value `True`
#   itself is a yes.
# nudge: Try a `has_key` that looks like a yes but is not `True`, for a `POST` when
#   the lookup cannot tell.

IDEMPOTENT = ("GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE")

def solve(method, has_key, lookup):
    if lookup == "applied":
        return "done"
    harmless = method in IDEMPOTENT or has_key
    if lookup == "absent" or harmless:
        return "retry"
    return "review"
