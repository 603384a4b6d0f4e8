# title: Replays a POST blindly
# message: You retry whenever the call is not known to be applied. But "unknown" is
#   not "absent": a `POST` with no key may already have paid. One situation needs a
#   person.
# nudge: Try a `POST` with no key, when the lookup cannot tell.

def solve(method, has_key, lookup):
    if lookup == "applied":
        return "done"
    return "retry"
