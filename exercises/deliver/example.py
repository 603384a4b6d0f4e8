def pay_both(make_key):
    seen = []
    paid = {"Akello": 0, "Mugisha": 0}
    for farmer in paid:
        for call in [1, 2]:
            key = make_key(farmer, call)
            if key not in seen:
                seen.append(key)
                paid[farmer] += 1
    return paid

def both(farmer, call):
    return farmer + str(call)

def number(farmer, call):
    return str(call)

def name(farmer, call):
    return farmer

print("1:", pay_both(both))
print("2:", pay_both(number))
print("3:", pay_both(name))
