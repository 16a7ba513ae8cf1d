"""Bookings, and the confirmation tokens that have been spent, within one transaction."""

import re
import secrets
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from llmdialog.ontology.model import Intent, Values
from llmdialog.store.schema import UNKNOWN, attempts, records, utc_now

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # nothing that reads as something else


@dataclass(frozen=True)
class Record:
    reference: str
    intent: str
    arguments: Values
    cancelled: bool = False


class Full(Exception):
    def __init__(self, left: int) -> None:
        self.left = left


def hyphenated(reference: str) -> str:
    letters = re.sub(r"[\W_]", "", reference).upper()
    return f"{letters[:4]}-{letters[4:]}"


class Records:
    def __init__(self, connection: sa.Connection, assistant: str) -> None:
        self._connection, self._assistant = connection, assistant

    def spend(self, token: str) -> dict[str, Any] | None:
        """None the first time. After that, the first attempt's outcome."""
        earlier = self._connection.scalar(sa.select(attempts.c.outcome).where(attempts.c.token == token))
        if earlier is None:
            self._connection.execute(
                attempts.insert().values(token=token, outcome=UNKNOWN, created=utc_now())
            )
        return earlier

    def settle(self, token: str, outcome: dict[str, Any]) -> None:
        self._connection.execute(attempts.update().where(attempts.c.token == token).values(outcome=outcome))

    def find(self, intent: str, reference: str) -> Record | None:
        query = self._of(intent).where(records.c.reference == hyphenated(reference))
        row = self._connection.execute(query).first()
        return Record(row.reference, row.intent, row.arguments, row.cancelled) if row else None

    def add(self, intent: Intent, arguments: Values) -> Record:
        record = Record(
            hyphenated("".join(secrets.choice(_ALPHABET) for _ in range(8))), intent.id, arguments
        )
        self._check_capacity(intent, record)
        self._connection.execute(
            records.insert().values(**vars(record), assistant=self._assistant, created=utc_now())
        )
        return record

    def change(self, intent: Intent, record: Record, arguments: Values) -> Record:
        record = replace(record, arguments=arguments)
        self._check_capacity(intent, record)
        return self._save(record)

    def cancel(self, record: Record) -> Record:
        return self._save(replace(record, cancelled=True))

    def _save(self, record: Record) -> Record:
        self._connection.execute(
            records.update().where(records.c.reference == record.reference).values(**vars(record))
        )
        return record

    def _of(self, intent: str) -> sa.Select:
        return sa.select(records).where(records.c.assistant == self._assistant, records.c.intent == intent)

    def _check_capacity(self, intent: Intent, record: Record) -> None:
        if not (capacity := intent.capacity):
            return
        shared = {name: record.arguments.get(name) for name in capacity.per}
        query = self._of(intent.id).where(~records.c.cancelled, records.c.reference != record.reference)
        for name, value in shared.items():
            query = (
                query.where(records.c.arguments[name].as_string() == value)
                if isinstance(value, str)
                else query
            )
        others = (row.arguments for row in self._connection.execute(query))

        def size(arguments: Any) -> int:
            return int(arguments.get(capacity.of, 1)) if capacity.of else 1

        taken = sum(size(other) for other in others if all(other.get(k) == v for k, v in shared.items()))
        if taken + size(record.arguments) > capacity.limit:
            raise Full(max(0, capacity.limit - taken))
