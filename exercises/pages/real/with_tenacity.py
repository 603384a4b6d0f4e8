import requests
import tenacity

CAN_CLEAR = (408, 429, 500, 502, 503, 504)


@tenacity.retry(
    retry=tenacity.retry_if_exception_type(requests.RequestException),
    stop=tenacity.stop_after_attempt(3),
    wait=tenacity.wait_exponential(max=30) + tenacity.wait_random(0, 1),
)
def send(url: str, payment: dict[str, object]) -> bool:
    key = {"Idempotency-Key": str(payment["id"])}
    reply = requests.post(url, json=payment, headers=key, timeout=5)
    if reply.status_code in CAN_CLEAR:
        reply.raise_for_status()  # tenacity sees only exceptions.
    return reply.ok


def pay(url: str, payment: dict[str, object]) -> str:
    try:
        return "done" if send(url, payment) else "review"
    except tenacity.RetryError:
        return "dead letter"
