def solve(attempt, draw):
    # Return the seconds to wait.
    return -1
