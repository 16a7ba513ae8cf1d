"""Bring a database to the current schema. Alembic is slow to import, so only an old store loads it."""

from pathlib import Path

import sqlalchemy as sa

from llmdialog.store.database import Database, StoreError
from llmdialog.store.schema import REVISION, VERSION_TABLE, metadata

MIGRATIONS = Path(__file__).with_name("migrations")
versions = sa.Table(VERSION_TABLE, sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True))


def bring_up_to_date(database: Database) -> None:
    with database.transaction(write=False) as connection:
        if _is_versioned(connection) and connection.scalar(versions.select()) == REVISION:
            return
    # One transaction under a lock, so processes may start together and a crash leaves the old schema.
    with database.transaction(write=True, key="schema") as connection:
        if not _is_versioned(connection):
            _create(connection, database.name)
        elif (revision := connection.scalar(versions.select())) != REVISION:
            _upgrade(connection, revision, database.name)


def _is_versioned(connection: sa.Connection) -> bool:
    return sa.inspect(connection).has_table(VERSION_TABLE)


def _create(connection: sa.Connection, name: str) -> None:
    inspector = sa.inspect(connection)
    for table in metadata.tables.keys() & inspector.get_table_names():
        if [column["name"] for column in inspector.get_columns(table)] != metadata.tables[table].c.keys():
            raise StoreError(f"{name} already has a table '{table}' that is not llmdialog's.")
    metadata.create_all(connection)
    versions.create(connection)
    connection.execute(versions.insert().values(version_num=REVISION))


def _upgrade(connection: sa.Connection, revision: str | None, name: str) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if revision and revision not in known:
        raise StoreError(f"The store {name} was written by a newer llmdialog (schema {revision}).")
    command.upgrade(config, REVISION)
