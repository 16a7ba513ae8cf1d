"""Baselines that read the whole history and answer in JSON: as a tool call, or after reasoning."""

import json
from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import Any

from llmdialog.engines import Message, Request
from llmdialog.evaluation.baselines.prompted import PromptedTracker, history_of, written
from llmdialog.ontology.model import Intent, Slot, Value, spaced, sql_name
from llmdialog.templating import prompt_text
from llmdialog.understanding.context import Context
from llmdialog.understanding.sql import Parsed
from llmdialog.understanding.statements import Act, Begin, Call

_ACTS = {
    "confirm": Act.YES,
    "decline": Act.NO,
    "take_offer": Act.PICK,
    "show_more": Act.MORE,
    "abandon_task": Act.CANCEL,
    "general_question": Act.FAQ,
    "talk_to_human": Act.HUMAN,
    "small_talk": Act.CHAT,
}
_SHOWN = 3
Shown = tuple[Context, str, dict[Slot, Value | None]]  # a worked example, with what its message changes


class JsonTracker(PromptedTracker):
    """The schema and the history in; one call of a tool, with all its arguments, out."""

    template, most_tokens = "json", 200

    def request(self, context: Context, message: str) -> Request:
        prompt: list[Message] = [*self._prefix, {"role": "user", "content": self._turn(context, message)}]
        grammar = self._grammar if self.constrain else None
        return Request(prompt=prompt, max_tokens=self.most_tokens, grammar=grammar)

    def parse(self, text: str, context: Context) -> Parsed:
        try:
            answer, _ = json.JSONDecoder().raw_decode(text[text.index("{") :])
        except (ValueError, RecursionError):
            return Parsed(errors=["not valid JSON"])
        parsed, name = Parsed(), str(answer.get("name"))
        if intent := self._intents.get(name):
            parsed.statements += [Begin(intent)] if intent is not context.intent else []
        elif name in _ACTS:
            parsed.statements.append(Call(_ACTS[name]))
        else:
            parsed.errors.append(f"{name}: no such tool")
        for table, values in self._values(answer, name).items():
            for column, given in values.items() if isinstance(values, dict) else ():
                if slot := self.slots.get((table, column)):
                    parsed.statements += self.assigns(slot, given, context)
                else:
                    parsed.errors.append(f"{table}.{column}: no such argument")
        return parsed

    def _values(self, answer: dict[str, Any], name: str) -> dict[str, Any]:
        return {name.partition(".")[0]: answer.get("arguments")}

    def _answer(self, name: str, state: dict[str, dict[str, str]]) -> str:
        table = name.partition(".")[0]
        return json.dumps({"name": name} | ({} if name in _ACTS else {"arguments": state.get(table, {})}))

    def _root(self, calls: dict[int, str], tables: list[str]) -> list[str]:
        opening, middle, end = _text('{"name": "'), _text('", "arguments": '), _text('"}')
        forms = [f'{names} {middle} values{i} "}}"' for i, names in calls.items()]
        return [f"root ::= {opening} ({' | '.join(forms)} | {_any_of(_ACTS)} {end})"]

    @cached_property
    def _intents(self) -> dict[str, Intent]:
        domains = self.assistant.domains.values()
        return {f"{sql_name(d.name)}.{sql_name(i.name)}": i for d in domains for i in d.intents.values()}

    @cached_property
    def _prefix(self) -> list[Message]:
        """The examples are fixed, so that they and the growing history stay in the prefix cache."""
        system = self.render(self.template, description=self.assistant.description, tables=self.tables)
        messages: list[Message] = [{"role": "system", "content": system.strip()}]
        for name, (context, message, changes) in self._shown():
            state = _nested({**self.held(context), **changes})
            messages.append({"role": "user", "content": self._turn(context, message)})
            messages.append({"role": "assistant", "content": self._answer(name, state)})
        return messages

    def _shown(self) -> list[tuple[str, Shown]]:
        """The owner's examples, one a domain, or else some made from the ontology; and a yes."""
        idle, shown = Context(now=datetime(2026, 1, 5)), dict[str, tuple[str, Shown]]()
        for example in self.examples[:200]:
            begun = [each.intent for each in example.statements if isinstance(each, Begin)]
            if begun and len(changes := self.meant(example)) > 1 and len(history_of(example.context)) < 3:
                name = next(name for name, intent in self._intents.items() if intent is begun[0])
                shown.setdefault(begun[0].domain, (name, (example.context, example.message, changes)))
        for name, intent in self._intents.items():
            slots = [self.assistant.domains[intent.domain].slots[slot] for slot in intent.slots]
            told: dict[Slot, Value | None] = dict([(s, s.values[-1]) for s in slots if s.values][:2])
            words = "".join(f", {spaced(slot.name)} {value}" for slot, value in told.items())
            wish = f"I want to {intent.description or spaced(intent.name)}{words}"
            shown.setdefault(intent.domain, (name, (idle, wish, told)))
        asked = Context(now=idle.now, said="Shall I go ahead?")
        return [("confirm", (asked, "yes please", {})), *list(shown.values())[:_SHOWN]]

    def _turn(self, context: Context, message: str) -> str:
        history = history_of(context)
        return self.render(
            "conversation",
            known={} if history else _nested(dict(self.held(context))),
            task=not history and next((n for n, i in self._intents.items() if i is context.intent), ""),
            offered=[] if history else [prompt_text(name) for name in context.offered],
            turns=[tuple(map(prompt_text, turn)) for turn in (*history, (context.said, message))],
        ).strip()

    @cached_property
    def _grammar(self) -> str:
        """Names are constrained and values are free. No argument is forced."""
        calls, rules = (
            {},
            [r'string ::= "\"" [^"\\\n]{1,80} "\""', 'list ::= "[" (string (", " string)*)? "]"'],
        )
        for i, table in enumerate(self.tables):
            calls[i] = _any_of(f"{table['name']}.{intent['name']}" for intent in table["intents"])
            pairs = [
                f"{_text(_key(column['name']))} {'list' if column['type'] == 'list' else 'string'}"
                for column in table["columns"]
            ]
            rules.append(f"values{i} ::= {_object(pairs)}")
        return "\n".join([*self._root(calls, [table["name"] for table in self.tables]), *rules]) + "\n"


class ReasoningTracker(JsonTracker):
    """It explains the whole history, and then states all of it."""

    template, most_tokens = "reasoning", 500

    def _values(self, answer: dict[str, Any], name: str) -> dict[str, Any]:
        return state if isinstance(state := answer.get("state"), dict) else {}

    def _answer(self, name: str, state: dict[str, dict[str, str]]) -> str:
        wishes = [
            f"For {table}, the user asked for {', '.join(f'{spaced(k)} {v}' for k, v in values.items())}."
            for table, values in state.items()
        ]
        story = " ".join([*(wishes or ["The user has given no details."]), f"The last message calls {name}."])
        return f"{story}\n{json.dumps({'name': name, 'state': state})}"

    def _root(self, calls: dict[int, str], tables: list[str]) -> list[str]:
        names = " | ".join([*calls.values(), _any_of(_ACTS)])
        state = _object([f"{_text(_key(table))} values{i}" for i, table in enumerate(tables)])
        opening, middle = _text('\n{"name": "'), _text('", "state": ')
        return [f'root ::= [^\\n{{]{{1,900}} {opening} ({names}) {middle} {state} "}}"']


def _nested(values: dict[Slot, Value | None]) -> dict[str, dict[str, str]]:
    state: dict[str, dict[str, str]] = {}
    for slot, value in values.items():
        if value is not None:
            state.setdefault(sql_name(slot.domain), {})[sql_name(slot.name)] = written(slot, value)
    return state


def _key(name: str) -> str:
    return f'"{name}": '


def _text(literal: str) -> str:
    return json.dumps(literal, ensure_ascii=False)


def _any_of(names: Iterable[str]) -> str:
    return f"({' | '.join(map(_text, names))})"


def _object(pairs: list[str]) -> str:
    """Any of the pairs in any order, and no more of them than there are."""
    if not pairs:
        return '"{}"'
    pair = f"({' | '.join(pairs)})"
    more = f' (", " {pair}){{0,{len(pairs) - 1}}}' if pairs[1:] else ""
    return f'"{{" ({pair}{more})? "}}"'
