def solve(job, send, sleep):
    # Call send(key) and sleep(seconds).
    # Return the job's final state.
    return ""
