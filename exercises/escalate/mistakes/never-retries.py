# title: Safe retries are refused
# message: Both retryable errors go to review, even on a safe job. Check that your
#   test lets them through. One value cannot equal two texts at once, and text in
#   quotes is never `True`.
# nudge: Try a retryable failure on a safe job.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome == "rate_limit" and outcome == "temporary"
    if may_clear and replay_safe is True:
        if attempts < 3:
            return "retry"
        return "dead letter"
    return "review"
