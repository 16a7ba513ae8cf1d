"""The owner's view of a store: list, export, delete and expire."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from llmdialog.store.analytics import analytics
from llmdialog.store.records import hyphenated
from llmdialog.store.schema import UNKNOWN, attempts, records, turns, utc_now

Json = dict[str, Any]
_reference_of_attempt = attempts.c.outcome[("result", "reference")].as_string()


class Archive:
    def __init__(self, connection: sa.Connection) -> None:
        self._connection = connection

    def records(self, assistant: str | None = None) -> Iterator[Json]:
        """Oldest first, as are conversations and turns."""
        return self._rows(_of(records, assistant, records.select()).order_by(records.c.created))

    def conversations(self, assistant: str | None = None) -> Iterator[Json]:
        names = turns.c.conversation, turns.c.name, turns.c.assistant
        query = sa.select(
            *names,
            sa.func.count().label("turns"),
            sa.func.min(turns.c.created).label("created"),
            sa.func.max(turns.c.created).label("updated"),
        )
        return self._rows(_of(turns, assistant, query).group_by(*names).order_by("created"))

    def turns(self, assistant: str | None = None, conversation: str | None = None) -> Iterator[Json]:
        """Each with its turn record. The marks and tokens that would let a reader go on stay behind."""
        columns = "conversation", "name", "assistant", "id", "parent", "created", "message", "record"
        query = _of(turns, assistant, sa.select(*turns.c[columns]))
        query = query.where(_called(conversation)) if conversation else query
        return self._rows(query.order_by(turns.c.id))

    def analytics(self, assistant: str, days: float) -> Json:
        return analytics(self._connection, assistant, _ago(days))

    def delete_conversation(self, conversation: str) -> int:
        """By our id or the client's. Returns the number of turns. Its bookings stay."""
        return self._delete_turns(_called(conversation))

    def delete_record(self, reference: str) -> int:
        return self._delete_records(records.c.reference == hyphenated(reference))

    def expire(self, days: float | None, records_days: float | None) -> tuple[int, int]:
        """Delete conversations idle for `days`, and older records. Returns how many turns and records."""
        old_turns = old_records = 0
        if days is not None:
            last = sa.func.max(turns.c.created)
            idle = sa.select(turns.c.conversation).group_by(turns.c.conversation).having(last < _ago(days))
            self._erase_attempts(attempts.c.created < _ago(days))
            old_turns = self._delete_turns(turns.c.conversation.in_(idle.correlate(None)))
        if records_days is not None:
            old_records = self._delete_records(records.c.created < _ago(records_days))
        return old_turns, old_records

    def _delete_turns(self, which: sa.ColumnElement[bool]) -> int:
        self._erase_attempts(attempts.c.token.in_(sa.select(turns.c.token).where(which)))
        return self._connection.execute(turns.delete().where(which)).rowcount

    def _delete_records(self, which: sa.ColumnElement[bool]) -> int:
        self._erase_attempts(_reference_of_attempt.in_(sa.select(records.c.reference).where(which)))
        return self._connection.execute(records.delete().where(which)).rowcount

    def _erase_attempts(self, which: sa.ColumnElement[bool]) -> None:
        """An outcome may hold a customer's details. Its token stays spent for ever."""
        settled = attempts.c.outcome["status"].as_string() != UNKNOWN["status"]
        self._connection.execute(attempts.update().where(which, settled).values(outcome=UNKNOWN))

    def _rows(self, query: sa.Select) -> Iterator[Json]:
        for row in self._connection.execute(query.execution_options(yield_per=500)):
            yield {
                name: f"{cell:%Y-%m-%dT%H:%M:%SZ}" if isinstance(cell, datetime) else cell
                for name, cell in row._asdict().items()
            }


def _of(table: sa.Table, assistant: str | None, query: sa.Select) -> sa.Select:
    return query.where(table.c.assistant == assistant) if assistant else query


def _called(conversation: str) -> sa.ColumnElement[bool]:
    return (turns.c.conversation == conversation) | (turns.c.name == conversation)


def _ago(days: float) -> datetime:
    return utc_now() - timedelta(days=min(days, 36500))
