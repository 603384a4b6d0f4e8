wait = 3
cap = 20
total = 0

for attempt in range(5):
    print("Attempt", attempt, "waits", wait)
    total = total + wait
    wait = wait * 2
    if wait > cap:
        wait = cap

print("Total:", total, "seconds")
