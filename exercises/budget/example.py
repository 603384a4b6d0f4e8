tokens = 75
calls = [
    ("temporary", -10),
    ("success", 1),
    ("validation", 0),
    ("temporary", -10),
    ("temporary", -10),
]

for outcome, change in calls:
    tokens = tokens + change
    if change < 0 and tokens > 50:
        print(outcome, tokens, "may retry")
    else:
        print(outcome, tokens, "no retry")
