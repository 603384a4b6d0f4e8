# title: `1` counts as `True`
# message: You take `1` to mean that there is a key. In Python, `1 == True` holds, so
#   `==` cannot tell them apart. You need the test that asks whether a value is the
#   very same thing.
# nudge: Which number does Python treat as equal to `True`? Try it as `has_key`, for a
#   `POST` when the lookup cannot tell.

IDEMPOTENT = ("GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE")

def solve(method, has_key, lookup):
    if lookup == "applied":
        return "done"
    harmless = method in IDEMPOTENT or has_key == True
    if lookup == "absent" or harmless:
        return "retry"
    return "review"
