# title: Retries permanent failures
# message: On a safe job you retry every failure, even a wrong request. It will be
#   just as wrong next time. Look at what kind of failure it is.
# nudge: Try a safe job with an error that waiting cannot mend.

def solve(job, send, sleep):
    for attempt in range(3):
        outcome = send(job["id"])
        if outcome == "success":
            return "done"
        if job["replay_safe"] is not True:
            return "review"
        if attempt < 2:
            sleep(2 ** attempt)
    return "dead letter"
