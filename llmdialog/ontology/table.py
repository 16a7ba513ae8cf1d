"""A domain's data, searched with parameterised SQL wherever it lives."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from typing import Any, Literal

import sqlalchemy as sa

from llmdialog.errors import LlmdialogError
from llmdialog.ontology.cells import ITEM_SEPARATOR, as_text
from llmdialog.ontology.model import Row, Scalar

Cells = Sequence[Scalar | None]


@dataclass(frozen=True)
class Condition:
    column: str
    operator: Literal["=", "<=", ">=", "has"]
    value: Scalar


@dataclass(frozen=True)
class Matches:
    total: int
    rows: list[Row]


def plain(cell: Any) -> Scalar | None:
    if isinstance(cell, float | Decimal):
        number = float(cell)
        return int(number) if number.is_integer() and abs(number) < 1e15 else number
    return cell if isinstance(cell, int) else str(as_text(cell)) or None


@dataclass(frozen=True)
class Column:
    stored: sa.ColumnElement[Any]
    compared: sa.ColumnElement[Any]  # what conditions and orders see
    read: Callable[[Any], Scalar | None] = plain  # from what is stored to what a row holds
    caseless: bool = False


class Table:
    def __init__(
        self,
        engine: sa.Engine,
        source: sa.FromClause,
        columns: Mapping[str, Column],
        file_order: Sequence[sa.ColumnElement[Any]],
    ) -> None:
        self._engine, self._source, self._columns, self._file_order = engine, source, columns, file_order
        # An in-memory database is one connection, which threads must take turns at.
        shared = isinstance(engine.pool, sa.StaticPool)
        self._lock: AbstractContextManager[Any] = threading.Lock() if shared else nullcontext()

    @classmethod
    def from_columns(cls, columns: Mapping[str, Cells], sort_keys: Mapping[str, Cells] = {}) -> "Table":
        """In memory. With `sort_keys`, a column shown as `£9.50` sorts as 9.5."""
        engine = sa.create_engine(
            "sqlite://", poolclass=sa.StaticPool, connect_args={"check_same_thread": False}
        )
        cells = [*columns.values(), *sort_keys.values()]
        table = sa.Table("data", sa.MetaData(), *(sa.Column(f"c{i}", _type(c)) for i, c in enumerate(cells)))
        with engine.begin() as connection:
            table.create(connection)
            if rows := list(zip(*cells, strict=True)):
                connection.exec_driver_sql(f"INSERT INTO data VALUES ({', '.join('?' * len(cells))})", rows)
        keys = dict(zip(sort_keys, list(table.columns)[len(columns) :], strict=True))
        stored = zip(columns, table.columns, strict=False)
        named = {name: Column(column, keys.get(name, column)) for name, column in stored}
        return cls(engine, table, named, [sa.literal_column("rowid")])

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(self._columns)

    def search(
        self, conditions: Sequence[Condition], *, order: str = "", offset: int = 0, limit: int = 3
    ) -> Matches:
        """`order` is a column, with a leading minus for highest first. Blanks come last."""
        where = [self._clause(condition) for condition in conditions]
        query = sa.select(*(column.stored for column in self._columns.values())).where(*where)
        if order:
            descending = order not in self._columns
            key = self._columns[order[1:] if descending else order].compared
            query = query.order_by(key.is_(None), key.desc() if descending else key)
        query = query.order_by(*self._file_order).offset(offset).limit(limit)
        with self._connect() as connection:
            found = connection.execute(query).all() if limit else []
            total = len(found)
            if offset or total == limit:
                count = sa.select(sa.func.count()).select_from(self._source).where(*where)
                total = connection.scalar(count) or 0
        columns = self._columns.items()
        return Matches(total, [{n: c.read(v) for (n, c), v in zip(columns, r, strict=True)} for r in found])

    def _clause(self, condition: Condition) -> sa.ColumnElement[bool]:
        column = self._columns[condition.column]
        compared, value = column.compared, condition.value
        if condition.operator == "has":
            items = sa.literal(ITEM_SEPARATOR).concat(compared).concat(ITEM_SEPARATOR)
            return items.icontains(f"{ITEM_SEPARATOR}{value}{ITEM_SEPARATOR}", autoescape=True)
        other: Any = value
        if column.caseless:
            compared, other = sa.func.lower(compared), sa.func.lower(str(value))
        elif isinstance(compared.type, sa.Date | sa.Time):
            other = (date if isinstance(compared.type, sa.Date) else time).fromisoformat(str(value))
        clause: sa.ColumnElement[bool] = compared.bool_op(condition.operator)(other)
        return clause

    @contextmanager
    def _connect(self) -> Iterator[sa.Connection]:
        try:
            with self._lock, self._engine.connect() as connection:
                yield connection
        except sa.exc.SQLAlchemyError as error:
            raise LlmdialogError(f"the table {self._source.description} could not be read") from error


def _type(cells: Cells) -> Any:
    kinds = set(map(type, cells)) - {type(None)}
    if kinds == {bool}:
        return sa.Boolean
    return sa.Float if kinds and kinds <= {int, float} else sa.String(collation="NOCASE")
