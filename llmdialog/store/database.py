"""Connections, transactions and locks: all that differs between SQLite and PostgreSQL."""

import hashlib
import sqlite3
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import sqlalchemy as sa
from platformdirs import user_data_path

from llmdialog.errors import LlmdialogError, UsageError

IN_MEMORY = ":memory:"
_BUSY_SECONDS = 30
_POOL: dict[str, Any] = {"pool_size": 10, "max_overflow": 0}


class StoreError(LlmdialogError):
    """The store is down, full or not ours. The transaction was rolled back."""


class Database(ABC):
    def __init__(self, engine: sa.Engine, name: str) -> None:
        self.engine, self.name = engine, name
        self._locks: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._locks_lock = threading.Lock()

    @contextmanager
    def transaction(self, *, write: bool, key: str | None = None) -> Iterator[sa.Connection]:
        """Writers with the same `key` take turns."""
        with self._reporting(), self._begin(write, key) as connection:
            yield connection

    @contextmanager
    def lock(self, key: str) -> Iterator[None]:
        with self._locks_lock:
            lock = self._locks.setdefault(key, threading.Semaphore())
        with lock:
            yield

    def scrub(self) -> None:  # noqa: B027
        """Leave no copy of deleted rows behind, where that is in our hands."""

    def close(self) -> None:
        self.engine.dispose()

    @abstractmethod
    def _begin(self, write: bool, key: str | None) -> AbstractContextManager[sa.Connection]: ...

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except sa.exc.SQLAlchemyError as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]  # further lines may quote a row
            raise StoreError(f"The store {self.name} cannot be used: {cause}") from None


class Sqlite(Database):
    def __init__(self, path: str) -> None:
        self._shared = path == IN_MEMORY  # it is one connection, so readers take turns too
        pool: dict[str, Any] = {"poolclass": sa.StaticPool} if self._shared else {"max_overflow": -1}
        engine = sa.create_engine(
            sa.URL.create("sqlite", database=path),
            connect_args={"check_same_thread": False, "timeout": _BUSY_SECONDS},
            hide_parameters=True,
            **pool,
        )
        sa.event.listen(engine, "connect", _configure)
        super().__init__(engine, path)
        self._writer = threading.Lock()  # SQLite's own waiting is by sleeping

    def scrub(self) -> None:
        with self.transaction(write=False) as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _begin(self, write: bool, key: str | None) -> Iterator[sa.Connection]:
        with self._writer if write or self._shared else nullcontext(), self.engine.begin() as connection:
            if write:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # When two processes open a new file at once, SQLite fails one of them here without waiting.
    for tries_left in reversed(range(50)):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise
            time.sleep(0.02)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA secure_delete = ON")


class Postgres(Database):
    def __init__(self, url: sa.URL) -> None:
        name = url.difference_update_query(["password"]).render_as_string(hide_password=True)
        url = url.set(drivername="postgresql+psycopg", query={"connect_timeout": "5", **url.query})
        try:
            engine = sa.create_engine(url, pool_pre_ping=True, hide_parameters=True, **_POOL)
        except ImportError:
            raise UsageError("PostgreSQL needs an extra: pip install 'llmdialog[postgres]'") from None
        super().__init__(engine, name)
        # Locks have their own pool, or their holders could use up the connections that they need.
        self._lock_engine = sa.create_engine(url, pool_pre_ping=True, max_overflow=-1)

    @contextmanager
    def lock(self, key: str) -> Iterator[None]:
        """It ends with its connection, so a process that is killed holds nothing."""
        with super().lock(key), self._reporting():
            connection = self._lock_engine.connect()
            try:
                _advisory_lock(connection, key)
                yield
            finally:
                with suppress(sa.exc.SQLAlchemyError):  # what was done under the lock is done
                    connection.close()

    def close(self) -> None:
        super().close()
        self._lock_engine.dispose()

    @contextmanager
    def _begin(self, write: bool, key: str | None) -> Iterator[sa.Connection]:
        with self.engine.begin() as connection:
            if write and key:
                _advisory_lock(connection, key)
            yield connection


def _advisory_lock(connection: sa.Connection, key: str) -> None:
    number = int.from_bytes(hashlib.sha256(f"llmdialog {key}".encode()).digest()[:8], signed=True)
    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.cast(number, sa.BigInteger))))


def open_database(place: str | Path | None, *, create: bool) -> Database:
    place = str(place or user_data_path("llmdialog", ensure_exists=True) / "store.db")
    if "://" in place:
        try:
            url = sa.make_url(place)
        except (sa.exc.ArgumentError, ValueError):
            raise UsageError("The store's URL should look like postgresql://user@host/database") from None
        if url.get_backend_name() in ("postgresql", "postgres"):
            return Postgres(url)
        if url.get_backend_name() != "sqlite":
            raise UsageError(f"A store can be SQLite or PostgreSQL, not {url.get_backend_name()}.")
        place = url.database or IN_MEMORY
    if place == IN_MEMORY:
        return Sqlite(place)
    path = Path(place).expanduser()
    if not path.exists():
        if not create:
            raise UsageError(f"There is no store at {path}.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it will hold names and phone numbers
        except OSError as error:
            raise UsageError(f"The store {path} cannot be created: {error.strerror}") from None
    return Sqlite(str(path))
