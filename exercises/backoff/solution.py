def solve(attempt):
    doubled = 2 ** attempt
    wait = min(doubled, 30)
    return wait
