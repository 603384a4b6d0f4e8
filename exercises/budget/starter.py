def solve(tokens, outcome):
    # Return the new count, and
    # whether a retry is allowed.
    return 0, False
