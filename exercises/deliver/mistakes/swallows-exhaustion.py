# title: Exhaustion is swallowed
# message: When the calls run out, your function returns nothing. The payment was not
#   confirmed, and nobody is told. What should come after the loop?
# nudge: Try a safe job on a service that stays down.

def solve(job, send, sleep):
    for attempt in range(3):
        outcome = send(job["id"])
        if outcome == "success":
            return "done"
        may_clear = outcome in ("rate_limit", "temporary")
        if not may_clear or job["replay_safe"] is not True:
            return "review"
        if attempt < 2:
            sleep(2 ** attempt)
