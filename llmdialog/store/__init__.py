"""What outlives a turn, in SQLite or PostgreSQL."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Self

import sqlalchemy as sa

from llmdialog.store.archive import Archive
from llmdialog.store.database import IN_MEMORY, StoreError, open_database
from llmdialog.store.migrate import bring_up_to_date
from llmdialog.store.records import Full, Record, Records
from llmdialog.store.turns import StoredTurn, Turns

__all__ = ["IN_MEMORY", "Full", "Record", "Records", "Store", "StoreError", "StoredTurn"]


class Store:
    """`place` is a SQLite file or a database URL. Each `with` block below is one transaction."""

    def __init__(self, place: str | Path | None = None, *, create: bool = True) -> None:
        self._database = open_database(place, create=create)
        try:
            bring_up_to_date(self._database)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def records(self, assistant: str, *, write: bool = True) -> Iterator[Records]:
        """Writers of one assistant take turns, across processes too."""
        with self._database.transaction(write=write, key=f"records {assistant}") as connection:
            yield Records(connection, assistant)

    @contextmanager
    def turns(self, *, write: bool = False) -> Iterator[Turns]:
        with self._database.transaction(write=write) as connection:
            yield Turns(connection)

    @contextmanager
    def archive(self, *, write: bool = False) -> Iterator[Archive]:
        with self._database.transaction(write=write, key="archive") as connection:
            yield Archive(connection)
        if write:
            self._database.scrub()

    def lock(self, key: str) -> AbstractContextManager[None]:
        """One holder at a time: among threads, and on PostgreSQL among processes."""
        return self._database.lock(key)

    def healthy(self) -> bool:
        try:
            with self._database.transaction(write=False) as connection:
                connection.execute(sa.select(1))
        except StoreError:
            return False
        return True

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
