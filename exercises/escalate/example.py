# Fictional replies. No network is used.
orders = {
    "A": ["temporary", "success"],
    "B": ["temporary"] * 3,
}

for name, replies in orders.items():
    print("Order", name)
    calls = 0
    wait = 1
    for reply in replies:
        calls = calls + 1
        print("  call", calls, reply)
        if reply == "success":
            print("  done")
            break
        if calls == 3:
            print("  dead letter")
            break
        print("  wait", wait, "s")
        wait = wait * 2
