"""What outlives a turn."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from platformdirs import user_data_path

from llmdialog.store.records import Full, Record, Records
from llmdialog.store.schema import metadata

__all__ = ["IN_MEMORY", "Full", "Record", "Records", "Store"]
IN_MEMORY = ":memory:"


class Store:
    def __init__(self, place: str | Path | None = None) -> None:
        place = place or user_data_path("llmdialog", ensure_exists=True) / "store.db"
        self._engine = sa.create_engine(
            f"sqlite:///{place}", poolclass=sa.StaticPool, connect_args={"check_same_thread": False}
        )
        self._lock = threading.Lock()
        metadata.create_all(self._engine)

    @contextmanager
    def records(self, assistant: str, *, write: bool = True) -> Iterator[Records]:
        """One transaction. Writers of one assistant take turns, across processes too."""
        with self._lock, self._engine.begin() as connection:
            if write:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield Records(connection, assistant)

    def close(self) -> None:
        self._engine.dispose()
