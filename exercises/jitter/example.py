backoff = 16

# Fixed here. Real code would
# call random.random().
draws = [0.25, 0.5, 0.875, 0.0]

for draw in draws:
    wait = backoff * draw
    print("Draw", draw, "waits", wait)
