# title: The wait does not grow
# message: You wait 1 second before both retries. The second wait should be longer
#   than the first.
# nudge: Try a safe job that needs two retries.

def solve(job, send, sleep):
    for attempt in range(3):
        outcome = send(job["id"])
        if outcome == "success":
            return "done"
        may_clear = outcome in ("rate_limit", "temporary")
        if not may_clear or job["replay_safe"] is not True:
            return "review"
        if attempt < 2:
            sleep(1)
    return "dead letter"
