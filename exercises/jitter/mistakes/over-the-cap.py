# title: Jitter goes over the cap
# message: You add a random share on top of the whole backoff, so a wait can be nearly
#   60 seconds. The backoff should be the longest wait, not the shortest.
# nudge: Try a late attempt, and see that the wait stays under the cap.

def solve(attempt, draw):
    return min(2 ** attempt, 30) * (1 + draw)
