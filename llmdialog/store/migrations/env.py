"""Alembic runs this, inside the transaction that `migrate.py` opened."""

from alembic import context

from llmdialog.store.schema import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
