# title: The cap erases the jitter
# message: You take the share first and apply the cap last. At late attempts nearly
#   every draw then gives exactly 30, so the clients come back together. Think about
#   the order.
# nudge: Try a draw above 0, at an attempt where doubling has passed the cap.

def solve(attempt, draw):
    return min(draw * 2 ** attempt, 30)
