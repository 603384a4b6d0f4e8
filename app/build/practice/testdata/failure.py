import errno
import json
from urllib.request import Request, urlopen


def describe(error):
    """All that a program can see of a failure. The number of an errno differs between systems, so it is named."""
    if not isinstance(error, OSError):
        return str(error)
    family = [kind.__name__ for kind in type(error).__mro__]
    text = f"{errno.errorcode[error.errno]} {error.strerror}" if error.errno else getattr(error, "reason", error)
    return f"{family} {describe(text) if text is not error else error}"


def solve(url, payment):
    try:
        with urlopen(Request(url, json.dumps(payment).encode()), timeout=5) as reply:
            return f"{reply.status} {reply.reason} {reply.headers.items()} {reply.read()}"
    except OSError as error:
        return describe(error)
