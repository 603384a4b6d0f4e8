backoff = 16

# Fixed here. Real code would
# call random.random().
draws = [0.75, 0.5, 0.875, 0.125]

for draw in draws:
    wait = backoff * draw
    print("Draw", draw, "waits", wait)
