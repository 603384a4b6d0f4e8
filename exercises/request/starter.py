import json
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

def solve(url, payment):
    # POST the payment to url.
    # Return its final state.
    return ""
