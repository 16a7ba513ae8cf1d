"""Records, attempts and turns."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _required(kind: type[sa.types.TypeEngine], *names: str) -> list[sa.Column]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "records",
        sa.Column("reference", sa.String, primary_key=True),
        *_required(sa.String, "assistant", "intent"),
        *_required(sa.JSON, "arguments"),
        *_required(sa.Boolean, "cancelled"),
        *_required(sa.DateTime, "created"),
        sa.Index("records_by_intent", "assistant", "intent"),
    )
    op.create_table(
        "attempts",
        sa.Column("token", sa.String, primary_key=True),
        *_required(sa.JSON, "outcome"),
        *_required(sa.DateTime, "created"),
    )
    op.create_table(
        "turns",
        sa.Column("id", serial, primary_key=True),
        sa.Column("parent", serial),
        *_required(sa.String, "assistant", "conversation", "message"),
        *_required(sa.String, "mark", "transcript", "request", "trail"),
        *(sa.Column(name, sa.String) for name in ("name", "token", "task", "completed", "question")),
        *_required(sa.JSON, "record", "state"),
        *_required(sa.Boolean, "leaf", "fallback", "handoff"),
        *_required(sa.DateTime, "clock", "created"),
        sa.Index("turns_by_parent", "parent"),
        sa.Index("turns_by_conversation", "conversation", "id"),
        sa.Index("turns_by_mark", "mark", "leaf", "id"),
        sa.Index("turns_by_transcript", "transcript", "leaf", "id"),
        sa.Index("turns_by_time", "assistant", "created"),
        sqlite_autoincrement=True,
    )
