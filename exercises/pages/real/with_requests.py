import requests
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

CAN_CLEAR = (408, 429, 500, 502, 503, 504)

retry = Retry(
    total=2,  # Two retries make three calls.
    allowed_methods=["POST"],  # Only with a key!
    status_forcelist=CAN_CLEAR,
    backoff_factor=1,
)
session = requests.Session()
session.mount("http://", HTTPAdapter(max_retries=retry))
session.mount("https://", HTTPAdapter(max_retries=retry))


def pay(url: str, payment: dict[str, object]) -> str:
    key = {"Idempotency-Key": str(payment["id"])}
    try:
        reply = session.post(url, json=payment, headers=key, timeout=5)
    except requests.RequestException:
        return "dead letter"
    return "done" if reply.ok else "review"
