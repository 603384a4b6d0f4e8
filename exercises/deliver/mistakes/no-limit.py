# title: No limit on calls
# message: While the failures are retryable, your loop keeps calling, far past three
#   calls. The lab had to stop it. Count the calls and stop.
# nudge: Try a safe job on a service that stays down.

def solve(job, send, sleep):
    attempt = 0
    while True:
        outcome = send(job["id"])
        if outcome == "success":
            return "done"
        may_clear = outcome in ("rate_limit", "temporary")
        if not may_clear or job["replay_safe"] is not True:
            return "review"
        sleep(min(2 ** attempt, 30))
        attempt = attempt + 1
