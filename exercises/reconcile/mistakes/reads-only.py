# title: PUT and DELETE are left out
# message: You retry reads, but not `PUT` or `DELETE`. They do change things, but a
#   second call changes nothing more. That is what idempotent means.
# nudge: Try a write that is idempotent, with no key, when the lookup cannot tell.

IDEMPOTENT = ("GET", "HEAD", "OPTIONS", "TRACE")

def solve(method, has_key, lookup):
    if lookup == "applied":
        return "done"
    harmless = method in IDEMPOTENT or has_key is True
    if lookup == "absent" or harmless:
        return "retry"
    return "review"
