def solve(error, replay_safe):
    # Return "retry" or "stop".
    return ""
