# title: The first wait is 2 seconds
# message: Your first wait is 2 seconds, one step ahead of the backoff. The wait after
#   the first failed call is the one for attempt 0.
# nudge: Try a safe job that needs a retry.

def solve(job, send, sleep):
    for attempt in range(3):
        outcome = send(job["id"])
        if outcome == "success":
            return "done"
        may_clear = outcome in ("rate_limit", "temporary")
        if not may_clear or job["replay_safe"] is not True:
            return "review"
        if attempt < 2:
            sleep(2 ** (attempt + 1))
    return "dead letter"
