# title: A rate limit skips the safety test
# message: A rate limit is retried even when the job is not safe. Python reads `a or b
#   and c` as `a or (b and c)`. The safety test must cover both errors.
# nudge: Try each of the two retryable errors on a job that is not safe.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    if outcome == "rate_limit" or outcome == "temporary" and replay_safe is True:
        if attempts < 3:
            return "retry"
        return "dead letter"
    return "review"
