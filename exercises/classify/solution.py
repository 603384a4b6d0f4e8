def solve(error, replay_safe):
    may_clear = error in ("rate_limit", "temporary")
    if may_clear and replay_safe is True:
        return "retry"
    return "stop"
