# title: One key for all jobs
# message: Only the first payment would ever be made. The key must come from something
#   that belongs to one job alone. What is different for every job?
# nudge: Any case shows this one, because each case sends two jobs.

def solve(job, send, sleep):
    for attempt in range(3):
        outcome = send("payment")
        if outcome == "success":
            return "done"
        may_clear = outcome in ("rate_limit", "temporary")
        if not may_clear or job["replay_safe"] is not True:
            return "review"
        if attempt < 2:
            sleep(2 ** attempt)
    return "dead letter"
