"""A domain's data, searched with parameterised SQL wherever it lives."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from typing import Any, Literal

import sqlalchemy as sa

from llmdialog.errors import LlmdialogError
from llmdialog.ontology.model import Row, Scalar

ITEM_SEPARATOR = ", "


@dataclass(frozen=True)
class Condition:
    column: str
    operator: Literal["=", "<=", ">=", "has"]
    value: Scalar


@dataclass(frozen=True)
class Matches:
    total: int
    rows: list[Row]


class Table:
    def __init__(self, engine: sa.Engine, table: sa.Table, names: Sequence[str] | None = None) -> None:
        self._engine, self._table = engine, table
        self._columns = dict(zip(names or table.columns.keys(), table.columns, strict=False))
        # An in-memory database is one connection, which threads must take turns at.
        self._lock: AbstractContextManager[Any] = threading.Lock() if names else nullcontext()
        self._file_order = list(table.primary_key) or [sa.text("rowid")] * (engine.name == "sqlite")

    @classmethod
    def from_rows(cls, columns: Sequence[str], rows: Sequence[Sequence[Scalar | None]]) -> "Table":
        engine = sa.create_engine(
            "sqlite://", poolclass=sa.StaticPool, connect_args={"check_same_thread": False}
        )
        types = [_type([row[i] for row in rows]) for i in range(len(columns))]
        table = sa.Table("data", sa.MetaData(), *(sa.Column(f"c{i}", kind) for i, kind in enumerate(types)))
        with engine.begin() as connection:
            table.create(connection)
            if rows:
                marks = ", ".join("?" * len(columns))
                connection.exec_driver_sql(f"INSERT INTO data VALUES ({marks})", list(map(tuple, rows)))
        return cls(engine, table, columns)

    @classmethod
    def from_database(cls, url: sa.URL, name: str | None) -> "Table":
        """Queried in place. Raises ValueError, or SQLAlchemy's errors."""
        if url.get_backend_name() == "sqlite":
            url = url.set(database=f"file:{url.database}", query={"mode": "ro", "uri": "true"})
        engine = sa.create_engine(url, pool_pre_ping=True, execution_options={"postgresql_readonly": True})
        inspector = sa.inspect(engine)
        names = inspector.get_table_names() + inspector.get_view_names()
        name = name or (names[0] if len(names) == 1 else None)
        if name not in names:
            raise ValueError(f"`table` must name one of its tables: {', '.join(names)}")
        return cls(engine, sa.Table(str(name), sa.MetaData(), autoload_with=engine))

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(self._columns)

    def distinct(self, column: str) -> list[Scalar]:
        """In the order of their first appearance."""
        with self._connect() as connection:
            cells = connection.scalars(sa.select(self._columns[column]).order_by(*self._file_order))
            return [_plain(cell) for cell in dict.fromkeys(cells) if cell not in (None, "")]

    def search(
        self, conditions: Sequence[Condition], *, order: str = "", offset: int = 0, limit: int = 3
    ) -> Matches:
        """`order` is a column, with a leading minus for highest first."""
        where = [self._clause(condition) for condition in conditions]
        query = sa.select(*self._columns.values()).where(*where)
        if order:
            column = self._columns[order.removeprefix("-")]
            query = query.order_by(column.is_(None), column.desc() if order.startswith("-") else column)
        with self._connect() as connection:
            total = connection.scalar(sa.select(sa.func.count()).select_from(self._table).where(*where))
            found = connection.execute(query.order_by(*self._file_order).offset(offset).limit(limit))
            rows = [dict(zip(self._columns, map(_plain, row), strict=True)) for row in found]
        return Matches(total or 0, rows)

    def _clause(self, condition: Condition) -> sa.ColumnElement[bool]:
        column, value = self._columns[condition.column], condition.value
        if condition.operator == "has":
            items = sa.func.lower(sa.literal(ITEM_SEPARATOR) + column + ITEM_SEPARATOR)
            return items.contains(sa.func.lower(f"{ITEM_SEPARATOR}{value}{ITEM_SEPARATOR}"))
        readers: Mapping[type, Any] = {sa.Date: date.fromisoformat, sa.Time: time.fromisoformat}
        typed = next((read(value) for kind, read in readers.items() if isinstance(column.type, kind)), value)
        if condition.operator == "=":
            return column == typed  # type: ignore[no-any-return]
        return column <= typed if condition.operator == "<=" else column >= typed  # type: ignore[no-any-return]

    @contextmanager
    def _connect(self) -> Iterator[sa.Connection]:
        try:
            with self._lock, self._engine.connect() as connection:
                yield connection
        except sa.exc.SQLAlchemyError as error:
            raise LlmdialogError(f"the table {self._table.name} could not be read") from error


def _type(cells: list[Scalar | None]) -> Any:
    kinds = set(map(type, cells)) - {type(None)}
    if kinds == {bool}:
        return sa.Boolean
    return (
        sa.Float
        if kinds and kinds <= {int, float}
        else sa.String().with_variant(sa.String(collation="NOCASE"), "sqlite")
    )


def _plain(cell: Any) -> Any:
    if isinstance(cell, float | Decimal):
        return int(cell) if cell % 1 == 0 else float(cell)
    if isinstance(cell, date | time):
        return cell.isoformat()[: 5 if isinstance(cell, time) else 10]
    return cell if cell is None or isinstance(cell, str | int) else str(cell)
