# title: Makes more than three calls
# message: You go on to a fourth call. The limit is three calls in all: the first call
#   and two retries.
# nudge: Try a safe job on a service that stays down.

def solve(job, send, sleep):
    for attempt in range(4):
        outcome = send(job["id"])
        if outcome == "success":
            return "done"
        may_clear = outcome in ("rate_limit", "temporary")
        if not may_clear or job["replay_safe"] is not True:
            return "review"
        if attempt < 3:
            sleep(2 ** attempt)
    return "dead letter"
