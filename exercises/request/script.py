# Sends payments with your own solve, and keeps those that do not finish.
# It needs Python 3.9 or later, and nothing else. Run one copy at a time.

from your_code import solve  # type: ignore[import-not-found]

# The rest of this file comes from Retry Lab.

import argparse
import json
import os
import sys
import urllib.request  # noqa: F401  # In the lab, a plain "import urllib" was enough.
from datetime import datetime as DateTime
from pathlib import Path
from typing import Any

DEAD_LETTER_FILE = Path("dead-letter.jsonl")
REVIEW_FILE = Path("review.jsonl")


def keep_record(path: Path, payment: Any, reason: str) -> None:
    record = {"payment": payment, "reason": reason, "at": DateTime.now().astimezone().isoformat()}
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(record) + "\n")
        # Reach the disk now, in case the power goes.
        file.flush()
        os.fsync(file.fileno())


def send_each(url: str, payments: list[Any], dead_letters: Path) -> bool:
    all_done = True
    for payment in payments:
        try:
            state = reason = solve(url, payment)
        except Exception as error:
            # Nobody knows whether it was paid, so a person must look.
            state, reason = "review", repr(error)
        if state != "done":
            all_done = False
            keep_record(dead_letters if state == "dead letter" else REVIEW_FILE, payment, reason)
        print(payment["id"], state)
    return all_done


def read_payments_file(path: Path) -> list[Any]:
    try:
        payments = json.loads(path.read_bytes())
    except ValueError as error:
        raise ValueError(f"{path} is not JSON in UTF-8: {error}") from None
    if not isinstance(payments, list):
        raise ValueError(f"{path} must hold a list of payments")
    seen = set()
    for number, payment in enumerate(payments, 1):
        key = payment.get("id") if isinstance(payment, dict) else None
        # The id is the key: a second payment with the same id would never be made.
        if not isinstance(key, str) or not key or key in seen:
            raise ValueError(f'payment {number} needs its own "id", as text; nothing was sent')
        # A header cannot hold every letter, and it loses the spaces at its ends.
        if not key.isascii() or not key.isprintable() or key != key.strip():
            raise ValueError(f'payment {number} needs an ASCII "id" with no space at its ends; nothing was sent')
        seen.add(key)
    return payments


def read_dead_letters() -> list[Any]:
    DEAD_LETTER_FILE.touch()
    payments = {}
    for number, line in enumerate(DEAD_LETTER_FILE.read_bytes().splitlines(), 1):
        try:
            if line.strip():
                payment = json.loads(line)["payment"]
                payments[payment["id"]] = payment
        except (KeyError, TypeError, ValueError):
            raise ValueError(f"mend line {number} of {DEAD_LETTER_FILE}; nothing was sent") from None
    return list(payments.values())


def redrive_dead_letters(url: str) -> bool:
    payments = read_dead_letters()
    print(len(payments), "in", DEAD_LETTER_FILE)
    # The old file stays whole until the end, so stopping early loses nothing.
    still_dead = DEAD_LETTER_FILE.with_suffix(".new")
    still_dead.write_text("")
    all_done = send_each(url, payments, still_dead)
    still_dead.replace(DEAD_LETTER_FILE)
    return all_done


def run_from_command_line() -> None:
    parser = argparse.ArgumentParser()
    commands = parser.add_subparsers(dest="command", required=True)
    sending = commands.add_parser("send", help="send each payment in a JSON file")
    sending.add_argument("url")
    sending.add_argument("file", type=Path)
    commands.add_parser("redrive", help="send the dead letters again").add_argument("url")
    given = parser.parse_args()
    try:
        if not given.url.startswith(("http://", "https://")):
            raise ValueError("the url must start with http:// or https://")
        if given.command == "send":
            all_done = send_each(given.url, read_payments_file(given.file), DEAD_LETTER_FILE)
        else:
            all_done = redrive_dead_letters(given.url)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    sys.exit(0 if all_done else 1)


if __name__ == "__main__":
    run_from_command_line()
