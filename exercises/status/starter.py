def solve(status):
    # Return the outcome.
    return ""
