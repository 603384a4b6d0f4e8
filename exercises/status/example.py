# Can a later call work?
can_clear = {
    503: True,
    429: True,
    501: False,
    401: False,
}

for status in can_clear:
    retries = status >= 500
    action = "retry" if retries else "stop"
    if retries == can_clear[status]:
        print(status, action, "(right)")
    else:
        print(status, action, "(wrong)")
