def solve(attempt, draw):
    backoff = min(2 ** attempt, 30)
    wait = draw * backoff
    return wait
