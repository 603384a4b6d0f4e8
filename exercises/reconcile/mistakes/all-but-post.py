# title: Everything but POST counts as idempotent
# message: You treat every method except `POST` as harmless, even `PATCH` and names
#   that you do not know. List the methods that are safe, not the ones that are not.
# nudge: Try a method that the lesson does not name, with no key, when the lookup
#   cannot tell.

def solve(method, has_key, lookup):
    if lookup == "applied":
        return "done"
    if lookup == "absent" or method != "POST" or has_key is True:
        return "retry"
    return "review"
