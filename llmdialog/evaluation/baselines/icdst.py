"""IC-DST (Hu et al., 2022): every table, five retrieved examples, the previous state, and free decoding."""

import re
from functools import cached_property
from typing import Any

import numpy as np
import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from llmdialog.engines import Request
from llmdialog.evaluation.baselines.prompted import PromptedTracker, written
from llmdialog.ontology.model import Slot, Value, spaced, sql_name
from llmdialog.templating import prompt_text
from llmdialog.understanding.context import Context
from llmdialog.understanding.sql import Parsed
from llmdialog.understanding.statements import Assign, Keyword, quote

_RETRIEVED = 5
_MOST_TOKENS = 120
_OPENING = "SELECT * FROM"


class IcDstTracker(PromptedTracker):
    def request(self, context: Context, message: str) -> Request:
        turns = [*self._like(context, message), self._turn(context, message)]
        prompt = self.render("icdst", tables=self.tables, turns=turns).rstrip()
        return Request(prompt=prompt, max_tokens=_MOST_TOKENS, stop=(";", "\n"))

    def parse(self, text: str, context: Context) -> Parsed:
        try:
            tree = sqlglot.parse_one(f"{_OPENING} {_quoting_names(text)}")
        except (SqlglotError, RecursionError):
            return Parsed(errors=["not valid SQL"])
        parsed, tables = Parsed(), [table.name.lower() for table in tree.find_all(exp.Table)]
        for clause in tree.find_all(exp.EQ, exp.LT, exp.LTE, exp.GT, exp.GTE, bfs=False):
            column, value = clause.this, clause.expression
            homes = [column.table.lower()] if isinstance(column, exp.Column) and column.table else tables
            slot = next(filter(None, (self.slots.get((home, column.name.lower())) for home in homes)), None)
            if not slot:
                parsed.errors.append(f"{column.name}: no such column")
            elif isinstance(value, exp.Null):
                parsed.statements.append(Assign(slot, Keyword.NULL))
            else:
                given = value.this if isinstance(value, exp.Boolean) else value.name
                parsed.statements += self.assigns(slot, given, context)
        return parsed

    def _like(self, context: Context, message: str) -> list[dict[str, Any]]:
        """The nearest goes last. With no examples, the paper shows one that gives the format."""
        if not self.examples:
            slots = [slot for slot in self.assistant.slots() if slot.values]
            told: dict[Slot, Value | None] = {
                s: s.values[0] for s in slots[:2] if s.domain == slots[0].domain
            }
            words = " and ".join(f"{spaced(slot.name)} {value}" for slot, value in told.items())
            first = [self._turn(Context(now=context.now), f"i would like {words}", told)] if told else []
            return [*first, self._turn(Context(now=context.now), "thank you, that is all", {})]
        from llmdialog.knowledge.encoder import embed

        nearest = np.argsort(self._vectors @ embed(self._key(context, message)))[-_RETRIEVED:]
        examples = [self.examples[i] for i in nearest]
        return [self._turn(each.context, each.message, self.meant(each)) for each in examples]

    @cached_property
    def _vectors(self) -> np.ndarray:
        from llmdialog.knowledge.vectors import embed_all

        return embed_all([self._key(each.context, each.message) for each in self.examples])

    def _key(self, context: Context, message: str) -> str:
        return f"{message} [system] {context.said} [context] {' '.join(context.state)}"

    def _turn(
        self, context: Context, message: str, changes: dict[Slot, Value | None] | None = None
    ) -> dict[str, Any]:
        state = [f"{_id(slot)}: {written(slot, value)}" for slot, value in self.held(context).items()]
        sql = _OPENING if changes is None else self._query(changes, context)
        return {
            "state": state,
            "said": prompt_text(context.said),
            "message": prompt_text(message),
            "sql": sql,
        }

    def _query(self, changes: dict[Slot, Value | None], context: Context) -> str:
        tables = list(dict.fromkeys(sql_name(slot.domain) for slot in changes))
        clauses = [
            f"{_id(slot) if tables[1:] else sql_name(slot.name)} = "
            + ("NULL" if value is None else quote(written(slot, value)))
            for slot, value in changes.items()
        ]
        if not clauses:
            return f"{_OPENING} {sql_name(context.domain or next(iter(self.assistant.domains)))};"
        return f"{_OPENING} {', '.join(tables)} WHERE {' AND '.join(clauses)};"


def _id(slot: Slot) -> str:
    return f"{sql_name(slot.domain)}.{sql_name(slot.name)}"


def _quoting_names(sql: str) -> str:
    """A table may be called `order`, and a column `from`."""
    names = r"'(?:[^']|'')*'|^\s*(\w+)|\b(\w+)(?=\s*[<>=])"
    return re.sub(names, lambda m: f'"{m[1] or m[2]}"' if m.lastindex else m[0], sql)
