def solve(attempt):
    # Return the seconds.
    return 0
