# title: Retries with no wait
# message: You retry at once, with no wait. That piles calls onto a service that is
#   already in trouble. Working out a wait is not enough here: pass it to `sleep`.
# nudge: Try a safe job that needs a retry.

def solve(job, send, sleep):
    for attempt in range(3):
        outcome = send(job["id"])
        if outcome == "success":
            return "done"
        may_clear = outcome in ("rate_limit", "temporary")
        if not may_clear or job["replay_safe"] is not True:
            return "review"
    return "dead letter"
