"""The store's tables."""

import sqlalchemy as sa

metadata = sa.MetaData()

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
