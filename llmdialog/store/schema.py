"""The store's tables. A change here needs a migration, and a new `REVISION`."""

from datetime import UTC, datetime

import sqlalchemy as sa

REVISION = "0001"
VERSION_TABLE = "llmdialog_version"
UNKNOWN = {"status": "unknown"}  # an attempt's outcome before it is settled, and after it is erased

metadata = sa.MetaData()
_Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")

records = sa.Table(
    "records",
    metadata,
    sa.Column("reference", sa.String, primary_key=True),
    sa.Column("assistant", sa.String, nullable=False),
    sa.Column("intent", sa.String, nullable=False),
    sa.Column("arguments", sa.JSON, nullable=False),
    sa.Column("cancelled", sa.Boolean, nullable=False),
    sa.Column("created", sa.DateTime, nullable=False),
    sa.Index("records_by_intent", "assistant", "intent"),
)

attempts = sa.Table(
    "attempts",
    metadata,
    sa.Column("token", sa.String, primary_key=True),
    sa.Column("outcome", sa.JSON, nullable=False),
    sa.Column("created", sa.DateTime, nullable=False),
)

# A conversation is a tree of turns. `StoredTurn` says what the columns mean.
turns = sa.Table(
    "turns",
    metadata,
    sa.Column("id", _Serial, primary_key=True),
    sa.Column("parent", _Serial),
    sa.Column("leaf", sa.Boolean, nullable=False),
    sa.Column("assistant", sa.String, nullable=False),
    sa.Column("conversation", sa.String, nullable=False),
    sa.Column("name", sa.String),
    sa.Column("mark", sa.String, nullable=False),
    sa.Column("transcript", sa.String, nullable=False),
    sa.Column("request", sa.String, nullable=False),
    sa.Column("trail", sa.String, nullable=False),
    sa.Column("message", sa.String, nullable=False),
    sa.Column("record", sa.JSON, nullable=False),
    sa.Column("state", sa.JSON, nullable=False),
    sa.Column("token", sa.String),
    sa.Column("task", sa.String),
    sa.Column("completed", sa.String),
    sa.Column("question", sa.String),
    sa.Column("fallback", sa.Boolean, nullable=False),
    sa.Column("handoff", sa.Boolean, nullable=False),
    sa.Column("clock", sa.DateTime, nullable=False),
    sa.Column("created", sa.DateTime, nullable=False),
    sa.Index("turns_by_parent", "parent"),
    sa.Index("turns_by_conversation", "conversation", "id"),
    sa.Index("turns_by_mark", "mark", "leaf", "id"),
    sa.Index("turns_by_transcript", "transcript", "leaf", "id"),
    sa.Index("turns_by_time", "assistant", "created"),
    sqlite_autoincrement=True,
)


def utc_now() -> datetime:
    """Every `created` is in UTC, with no zone."""
    return datetime.now(UTC).replace(tzinfo=None)
