def solve(attempt):
    # Return the seconds to wait.
    return 0
