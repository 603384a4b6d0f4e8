def solve(status):
    # Return the name of the outcome.
    return ""
