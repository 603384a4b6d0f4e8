# A fictional service's replies.
jobs = {
    "price": ["busy", "ok"],
    "balance": ["denied"] * 3,
    "seed": ["reply lost", "ok"],
}
payments = 0

for name, replies in jobs.items():
    calls = 0
    for reply in replies[:3]:
        calls = calls + 1
        if name == "seed":
            payments = payments + 1
        if reply == "ok":
            break
    print(name, "calls:", calls)

print("Seed paid", payments, "times")
