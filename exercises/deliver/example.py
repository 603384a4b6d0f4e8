# A fictional service.
calls = []
paid = []

def send(key):
    calls.append(key)
    if key not in paid:
        paid.append(key)
    if len(calls) < 3:
        return "temporary"  # reply lost
    return "success"

def count_payments(keys):
    calls.clear()
    paid.clear()
    for key in keys:
        if send(key) == "success":
            break
    return len(paid)

print("New keys:", count_payments(["a", "b", "c"]))
print("Same key:", count_payments(["a", "a", "a"]))
