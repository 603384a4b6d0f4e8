balance = 0
for call in range(2):
    balance = 500
print("Set:", balance)

balance = 0
for call in range(2):
    balance = balance + 500
print("Add:", balance)

balance = 0
seen = []
for key in ["fee-17", "fee-17"]:
    if key not in seen:
        seen.append(key)
        balance = balance + 500
print("Add with a key:", balance)
