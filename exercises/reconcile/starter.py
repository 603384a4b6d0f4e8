def solve(method, has_key, lookup):
    # Return "done", "retry" or "review".
    return ""
