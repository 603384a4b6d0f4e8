# title: Ignores the method
# message: The method makes no difference to your decision, so even a `GET` goes to a
#   person. Some methods are harmless to repeat without any key.
# nudge: Try a read with no key, when the lookup cannot tell.

IDEMPOTENT = ("GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE")

def solve(method, has_key, lookup):
    if lookup == "applied":
        return "done"
    harmless = has_key is True
    if lookup == "absent" or harmless:
        return "retry"
    return "review"
