# title: A temporary error is not retried
# message: A temporary error goes to review, even on a safe job. Check that you test
#   for both errors, and check the spelling. Take care with `("a" or "b")`: it is just
#   `"a"`.
# nudge: There are two retryable errors. Try each on a safe job.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome == ("rate_limit" or "temporary")
    if may_clear and replay_safe is True:
        if attempts < 3:
            return "retry"
        return "dead letter"
    return "review"
