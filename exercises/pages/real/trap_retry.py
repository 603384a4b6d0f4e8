import requests
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

# Do not copy this.
retry = Retry(total=3, status_forcelist=[503])
session = requests.Session()
session.mount("http://", HTTPAdapter(max_retries=retry))


def pay(url: str, payment: dict[str, object]) -> int:
    return session.post(url, json=payment).status_code
