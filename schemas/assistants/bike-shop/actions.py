"""The shop's back end. A real one would talk to its diary and its till; this one keeps a diary in memory."""

import logging
from datetime import date, timedelta

from llmdialog import Refusal

log = logging.getLogger(__name__)

PRICES = {
    "puncture": (12, 18),
    "brakes": (25, 40),
    "gears": (30, 55),
    "wheel truing": (20, 32),
    "full service": (75, 120),
}
SERVICE_DAYS = (1, 3)  # Tuesday and Thursday
diary: dict[str, dict[str, str]] = {}


def quote(job: str) -> list[dict[str, object]]:
    """Returns rows. It changes nothing, so its intent has `confirm: false`."""
    return [
        {"parts": parts, "price": price}
        for parts, price in zip(("standard", "premium"), PRICES[job], strict=True)
    ]


def book_repair(job: str, day: str, name: str, phone: str, idempotency_key: str) -> dict[str, str]:
    """Refuses one slot, with alternatives, or books."""
    wanted = date.fromisoformat(day)
    if job == "full service" and wanted.weekday() not in SERVICE_DAYS:
        week = (wanted + timedelta(days) for days in range(1, 8))
        others = [each.isoformat() for each in week if each.weekday() in SERVICE_DAYS]
        raise Refusal("day", "we only do full services on Tuesdays and Thursdays", others)
    ticket = f"R{101 + len(diary)}"
    entry = diary.setdefault(
        idempotency_key, {"ticket": ticket, "job": job, "day": day, "name": name, "phone": phone}
    )
    return {"ticket": entry["ticket"]}


def track_repair(ticket: str) -> str:
    """Returns the reply itself. Tickets are easy to guess, so it tells nothing about the customer."""
    for entry in diary.values():
        if entry["ticket"] == ticket:
            return f"Ticket {ticket} is in our diary, and we'll text as soon as the bike is ready."
    raise Refusal("ticket", f"we have no ticket {ticket}")


def call_a_mechanic(tasks: list[str]) -> None:
    """The handoff. It could also take `message` and `state`."""
    log.info("a customer wants a person, about %s", ", ".join(tasks) or "something else")
