# title: Squares instead of doubling
# message: Your waits go 0, 1, 4, 9, 16. Those are squares: the attempt times itself.
#   They match doubling at attempts 2 and 4 only by luck. Which number should be
#   multiplied again and again?
# nudge: Two different formulas can agree at attempts 2 and 4. Try an odd attempt
#   below the cap.

def solve(attempt):
    return min(attempt ** 2, 30)
