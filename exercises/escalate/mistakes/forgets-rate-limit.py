# title: A rate limit is not retried
# message: A rate limit goes to review, even on a safe job. But it clears after a
#   wait. Check that you test for both errors, and check the spelling, with its
#   underscore.
# nudge: There are two retryable errors. Try each on a safe job.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome == "temporary"
    if may_clear and replay_safe is True:
        if attempts < 3:
            return "retry"
        return "dead letter"
    return "review"
