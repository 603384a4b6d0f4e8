# title: Needs the method and a key
# message: When the lookup cannot tell, you retry only with both an idempotent method
#   and a key. Either one alone makes the repeat harmless.
# nudge: Try an unknown result with only one reason to be safe.

IDEMPOTENT = ("GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE")

def solve(method, has_key, lookup):
    if lookup == "applied":
        return "done"
    harmless = method in IDEMPOTENT and has_key is True
    if lookup == "absent" or harmless:
        return "retry"
    return "review"
