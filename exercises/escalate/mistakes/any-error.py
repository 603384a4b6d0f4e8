# title: Retries permanent errors
# message: On a safe job you treat every failure as retryable, even a wrong password.
#   If you wrote something like `x == "a" or "b"`, Python reads `"b"` as a test of its
#   own, and it is always true.
# nudge: Try a safe job with an error that waiting cannot mend.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome == "rate_limit" or "temporary"
    if may_clear and replay_safe is True:
        if attempts < 3:
            return "retry"
        return "dead letter"
    return "review"
