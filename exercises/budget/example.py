tokens = 100

for failure in range(6):
    tokens = tokens - 10
    if tokens > 50:
        print(tokens, "left: may retry")
    else:
        print(tokens, "left: no retry")
