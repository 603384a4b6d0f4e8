# title: Gives up one call early
# message: You give up after two calls. A job gets three. Check how many rounds your
#   loop makes.
# nudge: Try a safe job that fails twice and then succeeds.

def solve(job, send, sleep):
    for attempt in range(2):
        outcome = send(job["id"])
        if outcome == "success":
            return "done"
        may_clear = outcome in ("rate_limit", "temporary")
        if not may_clear or job["replay_safe"] is not True:
            return "review"
        if attempt < 1:
            sleep(2 ** attempt)
    return "dead letter"
