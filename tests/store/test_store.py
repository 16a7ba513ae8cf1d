import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from llmdialog.errors import UsageError
from llmdialog.ontology.model import Action, Capacity, Intent
from llmdialog.store import IN_MEMORY, Full, Store, StoreError
from llmdialog.store.database import open_database
from llmdialog.store.migrate import MIGRATIONS, versions
from llmdialog.store.schema import REVISION, VERSION_TABLE, metadata

BOOK = Intent(
    domain="room", name="book", action=Action(kind="record"), capacity=Capacity(limit=3, per=("day",))
)


def at_once(count, work):
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(work, range(count)))


def test_the_migrations_arrive_at_the_schema(any_place):
    database = open_database(any_place, create=True)
    with database.transaction(write=True) as connection:
        versions.create(connection)  # versioned, and before the first revision
    Store(any_place).close()
    with database.transaction(write=False) as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert context.get_current_revision() == REVISION == ScriptDirectory(MIGRATIONS).get_current_head()
        assert compare_metadata(context, metadata) == []
    database.close()


def test_a_new_or_current_store_opens_without_alembic(tmp_path):
    code = "import sys, llmdialog.store as s; s.Store('db'); s.Store('db'); print('alembic' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True) == "False\n"


def test_a_newer_store_is_refused(tmp_path):
    Store(path := tmp_path / "store.db").close()
    with sqlite3.connect(path) as connection:
        connection.execute(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer llmdialog"):
        Store(path)


def test_what_is_not_a_store_is_refused_and_left_alone(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("my notes\n" * 100)
    with pytest.raises(StoreError, match="not a database"):
        Store(notes)
    assert notes.read_text() == "my notes\n" * 100
    with sqlite3.connect(other := tmp_path / "other.db") as connection:
        connection.execute("CREATE TABLE records (artist, album)")
    with pytest.raises(StoreError, match="'records' that is not llmdialog's"):
        Store(other)
    with pytest.raises(UsageError, match="not mysql"):
        Store("mysql://localhost/shop")


def test_an_error_keeps_the_password_to_itself(tmp_path):
    with pytest.raises(StoreError, match="cannot be used") as error:
        Store(f"postgresql://shop:hunter2@/shop?host={tmp_path}")
    assert "hunter2" not in str(error.value)


def test_a_new_file_is_private(tmp_path):
    Store(f"sqlite:///{tmp_path}/new/store.db").close()
    assert (tmp_path / "new/store.db").stat().st_mode & 0o077 == 0


def test_stores_opened_together_keep_to_a_capacity_and_spend_a_token_once(any_place):
    def book(number):
        with Store(any_place) as store, store.records("desk") as records:
            first = records.spend("token") is None
            try:
                return first, bool(records.add(BOOK, {"day": "2027-03-02", "name": str(number)}))
            except Full:
                return first, False

    spent, booked = zip(*at_once(8, book), strict=True)
    assert (sum(spent), sum(booked)) == (1, 3)


@pytest.mark.parametrize("in_memory", [False, True])
def test_a_transaction_that_fails_leaves_nothing(tmp_path, in_memory):
    with Store(IN_MEMORY if in_memory else tmp_path / "store.db") as store:
        with pytest.raises(ZeroDivisionError), store.records("desk") as records:
            records.spend("token")
            reference = records.add(BOOK, {}).reference
            raise ZeroDivisionError
        with store.records("desk") as records:
            assert (records.spend("token"), records.find(BOOK.id, reference)) == (None, None)


def test_a_lock_has_one_holder_among_all_who_share_a_postgres(postgres):
    inside, most = [], []

    def hold(number):
        with stores[number % 2].lock("key"):
            inside.append(number)
            time.sleep(0.02)
            most.append(len(inside))
            inside.remove(number)

    with Store(postgres) as one, Store(postgres) as other:
        stores = one, other
        at_once(6, hold)
    assert most == [1] * 6


def test_a_failed_statement_is_reported_without_its_values(any_place):
    database = open_database(any_place, create=True)
    with pytest.raises(StoreError) as error, database.transaction(write=True) as connection:
        connection.execute(sa.text("CREATE TABLE t (name text PRIMARY KEY)"))
        connection.execute(sa.text("INSERT INTO t VALUES (:name), (:name)"), {"name": "Imani"})
    database.close()
    assert "unique" in str(error.value).lower() and "Imani" not in str(error.value)
