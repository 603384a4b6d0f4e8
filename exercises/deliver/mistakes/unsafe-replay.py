# title: Replays an unsafe job
# message: You retry a job whether or not it is safe to replay. Its provider may
#   ignore the key and pay twice. The job tells you whether a replay is safe.
# nudge: Try a retryable failure on a job that is not safe to repeat.

def solve(job, send, sleep):
    for attempt in range(3):
        outcome = send(job["id"])
        if outcome == "success":
            return "done"
        may_clear = outcome in ("rate_limit", "temporary")
        if not may_clear:
            return "review"
        if attempt < 2:
            sleep(2 ** attempt)
    return "dead letter"
