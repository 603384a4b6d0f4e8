# title: A new key for each call
# message: Your key changes from call to call. The service then takes each retry for a
#   new payment, and may pay again. The key belongs to the job, not to the call.
# nudge: Try a safe job that needs a retry.

def solve(job, send, sleep):
    for attempt in range(3):
        outcome = send(job["id"] + str(attempt))
        if outcome == "success":
            return "done"
        may_clear = outcome in ("rate_limit", "temporary")
        if not may_clear or job["replay_safe"] is not True:
            return "review"
        if attempt < 2:
            sleep(2 ** attempt)
    return "dead letter"
