def solve(outcome, attempts, replay_safe):
    # Return "done", "retry",
    # "dead letter" or "review".
    return ""
