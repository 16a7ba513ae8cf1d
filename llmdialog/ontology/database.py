"""A table of a database, opened read-only and queried in place."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from llmdialog.ontology.cells import ITEM_SEPARATOR, Reading, as_text
from llmdialog.ontology.formats import only_table
from llmdialog.ontology.model import NUMERIC, SlotType
from llmdialog.ontology.notation import NO, YES
from llmdialog.ontology.sheets import MOST_ROWS
from llmdialog.ontology.table import Column, Table, plain

SQLITE_SUFFIXES = (".db", ".db3", ".sqlite", ".sqlite3")
TIMEOUT = 10  # seconds, to connect to PostgreSQL and for each query


class Database:
    """Its methods raise ValueError, FileError or SQLAlchemy's errors."""

    def __init__(self, place: Path | sa.URL, table: str | None) -> None:
        self._functions: dict[str, Callable[[Any], Any]] = {}
        self.is_sqlite = isinstance(place, Path)
        self._engine = self._sqlite(place) if isinstance(place, Path) else _server(place)
        schema, _, table = table.rpartition(".") if table and not self.is_sqlite else ("", "", table)
        inspector = sa.inspect(self._engine)
        names = inspector.get_table_names(schema or None) + inspector.get_view_names(schema or None)
        if self._engine.name == "postgresql":
            names += inspector.get_materialized_view_names(schema or None)
        where = f"{place}:1" if isinstance(place, Path) else f"the database {place.database}"
        self.name = only_table(where, names, table)
        key = inspector.get_pk_constraint(self.name, schema or None)["constrained_columns"]
        # SQLite holds whatever was put in, whatever type its column declares.
        columns = (
            sa.Column(each["name"], None if self.is_sqlite else each["type"], quote=True)
            for each in inspector.get_columns(self.name, schema or None)
        )
        self._table = sa.Table(self.name, sa.MetaData(), *columns, schema=schema or None, quote=True)
        self._order: list[sa.ColumnElement[Any]] = [self._table.columns[name] for name in key]
        if not self.is_sqlite:
            self._order = self._order or [self._table.columns[0]]  # or pages could overlap
        elif self._has_rowid():
            self._order = [sa.literal_column("_rowid_")]

    @property
    def headings(self) -> list[str]:
        return self._table.columns.keys()

    def cells(self, heading: str, most: int = MOST_ROWS) -> Counter[Any]:
        """Those of the first `most` rows, in the order of their first appearance."""
        query = sa.select(self._table.columns[heading]).order_by(*self._order).limit(most)
        with self._engine.connect() as connection:
            cells = connection.scalars(query).all()
        return Counter(cell if self.is_sqlite or isinstance(cell, str) else as_text(cell) for cell in cells)

    def column(self, heading: str, kind: SlotType, reading: Reading, sample: Counter[Any]) -> Column:
        """Where the sample needs no tidying it is compared as it is, so that its indexes are used."""
        stored = self._table.columns[heading]
        is_tidy = all(cell is None or reading.or_none(cell) == cell for cell in sample)
        caseless = kind in ("text", "email")
        if not self.is_sqlite:
            compared = _typed(stored, kind, is_tidy)
            if kind == "list" and (isinstance(stored.type, sa.JSON) or any(c[:1] == "[" for c in sample)):
                for sign in '[]"':
                    compared = sa.func.replace(compared, sign, "", type_=sa.Text)
            if kind == "enum" and (respelled := _respelled(sample, reading)):
                compared = sa.case(respelled, value=compared, else_=compared)
            return Column(stored, compared, reading.or_none, caseless or (kind == "enum" and not is_tidy))
        function = f"tidy_{len(self._functions)}"
        self._functions[function] = lru_cache(100_000)(reading.or_none)
        return Column(
            stored, stored if is_tidy else getattr(sa.func, function)(stored), reading.or_none, caseless
        )

    def table(self, filtered: Mapping[str, Column], sorted_as: Mapping[str, Column]) -> Table:
        columns = {
            name: filtered.get(name)
            or Column(each, sorted_as[name].compared if name in sorted_as else each, plain)
            for name, each in self._table.columns.items()
        }
        return Table(self._engine, self._table, columns, self._order)

    def close(self) -> None:
        self._engine.dispose()

    def _sqlite(self, path: Path) -> sa.Engine:
        def connect() -> sqlite3.Connection:
            connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
            connection.text_factory = lambda text: text.decode(errors="replace")
            for name, function in self._functions.items():
                connection.create_function(name, 1, function, deterministic=True)
            return connection

        uri = read_only_uri(path)
        # A pooled connection would go on reading a file that a new export has replaced.
        return sa.create_engine("sqlite://", creator=connect, poolclass=sa.NullPool)

    def _has_rowid(self) -> bool:
        try:
            with self._engine.connect() as connection:
                connection.execute(sa.select(sa.literal_column("_rowid_")).select_from(self._table).limit(0))
        except sa.exc.OperationalError:
            return False
        return True


def read_only_uri(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def _server(url: sa.URL) -> sa.Engine:
    if url.get_backend_name() not in ("postgres", "postgresql"):
        return sa.create_engine(url, pool_pre_ping=True)
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        pool_pre_ping=True,
        connect_args={"connect_timeout": TIMEOUT},
        execution_options={"postgresql_readonly": True},
    )
    limit = f"SET LOCAL statement_timeout = '{TIMEOUT}s'"
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(limit))
    return engine


def _respelled(cells: Iterable[str], reading: Reading) -> dict[str, str]:
    """The cells that differ from their values by more than SQL's LOWER and TRIM would mend."""
    values = {cell.strip(" "): str(value) for cell in cells if (value := reading.or_none(cell))}
    return {cell: value for cell, value in values.items() if cell.lower() != value.lower()}


def _typed(stored: sa.Column[Any], kind: SlotType, is_tidy: bool) -> sa.ColumnElement[Any]:
    """A server's column, as an expression that a value of the slot's type can be compared with."""
    held, text = stored.type, sa.func.trim(sa.cast(stored, sa.Text), type_=sa.Text)
    if kind in (*NUMERIC, "date", "time"):
        wanted: Any = {"date": sa.Date, "time": sa.Time}.get(kind, sa.Integer | sa.Numeric | sa.Float)
        if isinstance(held, sa.DateTime) and kind not in NUMERIC:
            return sa.cast(stored, wanted)
        if not isinstance(held, wanted):
            raise ValueError(f"its column {stored.name} is {held}, not a {kind}. Use a view that casts it")
        return stored
    if kind == "boolean" and not isinstance(held, sa.Boolean):
        return sa.case((sa.func.lower(text).in_(YES), True), (sa.func.lower(text).in_(NO), False))
    if kind == "list" and isinstance(held, sa.ARRAY):
        return sa.func.array_to_string(stored, ITEM_SEPARATOR, type_=sa.Text)
    if kind == "list":
        for old, new in ((";", ","), ("|", ","), (" ,", ","), (", ", ","), (",", ITEM_SEPARATOR)):
            text = sa.func.replace(text, old, new, type_=sa.Text)
        return text
    is_text = isinstance(held, sa.String) and not isinstance(held, sa.Enum)
    return stored if kind == "boolean" or (is_text and is_tidy) else text
