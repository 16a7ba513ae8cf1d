"""What the model can say: the SQL dialect as types, and how each is written."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from itertools import groupby
from typing import Literal, TypeAlias, TypeVar

from llmdialog.ontology.model import Intent, Slot, sql_name

T = TypeVar("T")


class Act(StrEnum):
    YES = "yes"
    NO = "no"
    PICK = "pick"
    MORE = "more"
    CANCEL = "stop"
    RESTART = "restart"
    UNDO = "undo"
    SKIP = "skip"
    RESUME = "resume"
    WHY = "why"
    REPEAT = "repeat"
    WAIT = "wait"
    HELP = "help"
    RECAP = "recap"
    HUMAN = "human"
    HELLO = "hello"
    THANKS = "thanks"
    BYE = "bye"
    CHAT = "chat"
    FAQ = "question"
    OUT_OF_SCOPE = "other"
    UNCLEAR = "unclear"


class Keyword(Enum):
    ANY = "ANY"
    NULL = "NULL"


Operator: TypeAlias = Literal["=", "<>", "<=", ">="]


@dataclass(frozen=True)
class Call:
    act: Act
    position: int | None = None  # which offer is picked, from 1; -1 is the last
    probability: float = field(default=1.0, compare=False)

    def among(self, offers: Sequence[T]) -> T | None:
        """The offer that a pick means."""
        position = len(offers) if self.position == -1 else self.position or 1
        return offers[position - 1] if 0 < position <= len(offers) else None


@dataclass(frozen=True)
class Begin:
    intent: Intent
    probability: float = field(default=1.0, compare=False)


@dataclass(frozen=True)
class Assign:
    slot: Slot
    operand: str | Slot | Keyword  # the user's words, or another slot to copy
    operator: Operator = "="
    probability: float = field(default=1.0, compare=False)


@dataclass(frozen=True)
class Select:
    domain: str
    columns: tuple[str, ...] = ()  # none means all
    about: Assign | None = None
    order: str | None = None
    descending: bool = False


Statement: TypeAlias = Call | Begin | Assign | Select


def to_sql(statements: Iterable[Statement]) -> str:
    lines = []
    for table, group in groupby(statements, key=_updated_table):
        if table:
            lines.append(f"UPDATE {sql_name(table)} SET {', '.join(map(_clause, group))};")
        else:
            lines += [f"{_clause(statement)};" for statement in group]
    return "\n".join(lines)


def quote(words: object) -> str:
    return "'" + str(words).replace("'", "''") + "'"


def _updated_table(statement: Statement) -> str | None:
    if isinstance(statement, Begin):
        return statement.intent.domain
    return statement.slot.domain if isinstance(statement, Assign) else None


def _clause(statement: Statement) -> str:
    match statement:
        case Call(act, position):
            return f"CALL {act}" + (f"({position})" if position else "")
        case Begin(intent):
            return f"intent={quote(sql_name(intent.name))}"
        case Assign(slot, operand, operator):
            if isinstance(operand, Slot):
                written = f"{sql_name(operand.domain)}.{sql_name(operand.name)}"
            else:
                written = operand.value if isinstance(operand, Keyword) else quote(operand)
            return f"{sql_name(slot.name)}{operator}{written}"
        case Select(domain, columns, about, order, descending):
            sql = f"SELECT {', '.join(map(sql_name, columns)) or '*'} FROM {sql_name(domain)}"
            sql += f" WHERE {_clause(about)}" if about else ""
            return sql + (f" ORDER BY {sql_name(order)}{' DESC' if descending else ''}" if order else "")
