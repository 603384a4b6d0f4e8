for status in [200, 201, 401]:
    calls = 0
    copies = 0
    for attempt in range(3):
        calls = calls + 1
        if 200 <= status <= 299:
            copies = copies + 1
        if status == 200:
            break
    print(status, "calls:", calls, "copies:", copies)
