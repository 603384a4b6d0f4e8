def solve(attempt, draw):
    # Return the seconds.
    return -1
