# title: The rarer methods are left out
# message: You know `GET`, `PUT` and `DELETE`, but the list of idempotent methods has
#   three more. Check it against the task.
# nudge: Try one of the less common idempotent methods, with no key, when the lookup
#   cannot tell.

IDEMPOTENT = ("GET", "PUT", "DELETE")

def solve(method, has_key, lookup):
    if lookup == "applied":
        return "done"
    harmless = method in IDEMPOTENT or has_key is True
    if lookup == "absent" or harmless:
        return "retry"
    return "review"
