import requests
import tenacity


# Do not copy this.
@tenacity.retry(stop=tenacity.stop_after_attempt(3))
def pay(url: str, payment: dict[str, object]) -> int:
    return requests.post(url, json=payment, timeout=5).status_code
