from urllib.error import HTTPError, URLError

# What urlopen raises.
failures = [
    URLError("Connection refused"),
    HTTPError("", 401, "Unauthorized", {}, None),
    TimeoutError("timed out"),
]

def decide(failure):
    try:
        raise failure
    except URLError:
        return "retry"
    except HTTPError:
        return "review"

for failure in failures:
    try:
        print(failure, "->", decide(failure))
    except Exception:
        print(failure, "-> crash")
