"""Parse the model's SQL into statements. It is read as a tree, and never executed."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlglot import exp
from sqlglot.dialects import Dialect
from sqlglot.errors import SqlglotError
from sqlglot.tokens import Token, Tokenizer, TokenType

from llmdialog.engines import base
from llmdialog.ontology.model import Assistant, Domain, Slot, sql_name
from llmdialog.understanding.statements import Act, Assign, Begin, Call, Keyword, Operator, Select, Statement

_MOST_CHARACTERS = 8000
_OPERATORS: dict[type, Operator] = {
    exp.EQ: "=",
    exp.NEQ: "<>",
    exp.LT: "<=",
    exp.LTE: "<=",
    exp.GT: ">=",
    exp.GTE: ">=",
}
_KEYWORDS = {
    "UPDATE",
    "SET",
    "SELECT",
    "FROM",
    "WHERE",
    "ORDER",
    "BY",
    "ASC",
    "DESC",
    "NULL",
    "TRUE",
    "FALSE",
}


class _Tokenizer(Tokenizer):
    COMMANDS = set()  # noqa: RUF012 (or whatever follows CALL would be one opaque string)


class _NotAllowed(Exception):
    pass


@dataclass
class Parsed:
    statements: list[Statement] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


class SqlReader:
    def __init__(self, assistant: Assistant) -> None:
        self._dialect = Dialect()
        self._domains = {sql_name(name): domain for name, domain in assistant.domains.items()}
        self._slots = {(slot.domain, sql_name(slot.name)): slot for slot in assistant.slots()}
        columns = (sql_name(column) for domain in assistant.domains.values() for column in domain.info)
        self._names = {*self._domains, *(name for _, name in self._slots), *columns}

    def parse(self, sql: str, tokens: Sequence[base.Token] = ()) -> Parsed:
        """What is allowed is kept, and the rest is listed as errors. `tokens` give probabilities."""
        parsed = Parsed()
        try:
            scripts = list(self._scripts(sql[:_MOST_CHARACTERS]))
        except SqlglotError:
            return Parsed(errors=["an unclosed quote or comment"])
        for script in scripts:
            text = sql[script[0].start : script[-1].end + 1]
            try:
                parsed.statements += self._statement(script, sql, tokens, parsed.errors)
            except _NotAllowed as error:
                parsed.errors.append(f"{text}: {error}")
        return parsed

    def _scripts(self, sql: str) -> Iterator[list[Token]]:
        script: list[Token] = []
        for token in _Tokenizer().tokenize(sql + "\n;"):
            if token.token_type == TokenType.SEMICOLON:
                yield from [script] if script else []
                script = []
                continue
            name = token.text == "ANY" or (token.text.lower() in self._names and token.text not in _KEYWORDS)
            if name and token.token_type != TokenType.STRING:
                token.token_type = TokenType.IDENTIFIER  # owners may call a table `order` or a column `from`
            script.append(token)

    def _statement(
        self, script: list[Token], sql: str, tokens: Sequence[base.Token], errors: list[str]
    ) -> list[Statement]:
        verb = script[0].text.upper()
        if verb == "CALL":
            return [_call([token.text for token in script[1:]], _probability(tokens, script))]
        if verb == "SELECT":
            return [self._select(self._tree(exp.Select, script, sql))]
        if verb != "UPDATE" or len(script) < 4 or script[2].token_type != TokenType.SET:
            raise _NotAllowed("only UPDATE ... SET, SELECT and CALL are allowed")
        domain = self._domain(self._tree(exp.Table, script[1:2], sql))
        statements: list[Statement] = []
        # Each clause is a condition, since SET here also takes <=, >= and <>.
        for words in filter(None, _split_at_commas(script[3:])):
            try:
                clause = self._tree(exp.Condition, words, sql)
                statements.append(self._assignment(domain, clause, _probability(tokens, words)))
            except _NotAllowed as error:
                errors.append(f"{sql[words[0].start : words[-1].end + 1]}: {error}")
        return statements

    def _tree(self, kind: type[exp.Expr], script: list[Token], sql: str) -> Any:
        try:
            return self._dialect.parser().parse_into(kind, script, sql)[0]
        except (SqlglotError, RecursionError):
            raise _NotAllowed("not valid SQL") from None

    def _domain(self, table: exp.Expression | None) -> Domain:
        if not isinstance(table, exp.Table) or table.name.lower() not in self._domains:
            raise _NotAllowed("no such table")
        return self._domains[table.name.lower()]

    def _slot(self, domain: Domain, column: exp.Expression) -> Slot:
        slot = self._slots.get((domain.name, column.name.lower())) if isinstance(column, exp.Column) else None
        if not slot:
            raise _NotAllowed("no such column")
        return slot

    def _assignment(self, domain: Domain, clause: exp.Expression, probability: float = 1) -> Begin | Assign:
        if type(clause) not in _OPERATORS:
            raise _NotAllowed("not an assignment")
        operand = self._operand(clause.expression)
        if clause.this.name.lower() != "intent":
            return Assign(self._slot(domain, clause.this), operand, _OPERATORS[type(clause)], probability)
        for intent in domain.intents.values():
            if isinstance(clause, exp.EQ) and sql_name(intent.name) == operand:
                return Begin(intent, probability)
        raise _NotAllowed("no such intent")

    def _operand(self, node: exp.Expression) -> str | Slot | Keyword:
        match node:
            case exp.Literal() | exp.Neg(this=exp.Literal()):
                return node.name if node.is_string else node.sql()
            case exp.Boolean():
                return "yes" if node.this else "no"
            case exp.Null():
                return Keyword.NULL
            case exp.Column() if node.table.lower() in self._domains:
                return self._slot(self._domains[node.table.lower()], node)
            case exp.Column() if node.name == "ANY":
                return Keyword.ANY
        raise _NotAllowed("a value is quoted words, ANY, NULL or table.column")

    def _select(self, tree: exp.Select) -> Select:
        if not isinstance(tree, exp.Select) or not {"expressions", "from_"} <= _clauses(tree) <= {
            "expressions",
            "from_",
            "where",
            "order",
        }:
            raise _NotAllowed("a SELECT has only FROM, WHERE and ORDER BY")
        domain = self._domain(tree.args["from_"].this)
        columns = tuple(
            self._column(domain, node) for node in tree.expressions if not isinstance(node, exp.Star)
        )
        about = self._assignment(domain, tree.args["where"].this) if tree.args.get("where") else None
        if isinstance(about, Begin):
            raise _NotAllowed("no such column")
        if not tree.args.get("order"):
            return Select(domain.name, columns, about)
        order = tree.args["order"].expressions[0]
        return Select(
            domain.name, columns, about, self._column(domain, order.this), bool(order.args.get("desc"))
        )

    def _column(self, domain: Domain, node: exp.Expression) -> str:
        info = {sql_name(column): column for column in domain.info}
        return (isinstance(node, exp.Column) and info.get(node.name.lower())) or self._slot(domain, node).name


def _call(words: list[str], probability: float) -> Call:
    try:
        position = "".join(words[1:]).removeprefix("(").removesuffix(")")
        return Call(Act(words[0].lower()), int(position) if position else None, probability)
    except (ValueError, IndexError):
        raise _NotAllowed("no such act") from None


def _clauses(tree: exp.Expression) -> set[str]:
    return {name for name, value in tree.args.items() if value}


def _split_at_commas(script: list[Token]) -> list[list[Token]]:
    groups: list[list[Token]] = [[]]
    for token in script:
        if token.token_type == TokenType.COMMA:
            groups.append([])
        else:
            groups[-1].append(token)
    return groups


def _probability(tokens: Sequence[base.Token], words: list[Token]) -> float:
    """Of the tokens that spell these words, up to the start of the value. The rest is copying."""
    total, at = 0.0, 0
    last = words[-3] if len(words) > 3 and words[-2].token_type == TokenType.DOT else words[-1]
    end = last.start + 1 if last.token_type == TokenType.STRING else last.end
    for token in tokens:
        if at + len(token.text) > words[0].start and at <= end:
            total += token.logprob
        at += len(token.text)
    return math.exp(total)
