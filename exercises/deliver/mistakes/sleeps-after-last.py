# title: Waits after the last call
# message: After the third failure you wait, and then give up. A wait is only useful
#   when another call follows.
# nudge: Try a safe job on a service that stays down.

def solve(job, send, sleep):
    for attempt in range(3):
        outcome = send(job["id"])
        if outcome == "success":
            return "done"
        may_clear = outcome in ("rate_limit", "temporary")
        if not may_clear or job["replay_safe"] is not True:
            return "review"
        sleep(2 ** attempt)
    return "dead letter"
