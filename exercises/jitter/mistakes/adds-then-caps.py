# title: Adds the draw, then caps
# message: You add the draw and then apply the cap. Early waits differ by less than a
#   second, and late waits are all exactly 30. The draw is a share of the wait, not a
#   number of seconds.
# nudge: Try a late attempt with a low draw.

def solve(attempt, draw):
    return min(2 ** attempt + draw, 30)
