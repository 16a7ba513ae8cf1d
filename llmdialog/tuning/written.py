"""Whole messages, written and labelled for a seed. `messages/README.md` has the format."""

import shlex
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from llmdialog.ontology.model import Slot
from llmdialog.tuning import scenes
from llmdialog.tuning.business import Business, Script, draw_business
from llmdialog.tuning.draft import Draft
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.sql import SqlReader
from llmdialog.understanding.statements import Assign, Begin, Select, Statement
from llmdialog.understanding.values import Reader

_FOLDER = Path(__file__).parent / "messages"
Scripts = dict[str, Script]


@cache
def lines(seed: str) -> list[str]:
    return (_FOLDER / f"{seed}.txt").read_text("utf-8").splitlines()


def written_example(rng: Random, seed: str, business: Business, line: str) -> Example:
    """One line, under the names that `business` was drawn with."""
    setting, message, sql = line.split(" | ")
    scripts, parsed = business.scripts[0].siblings, _sql_reader(seed).parse(sql)
    if parsed.errors or not parsed.statements:
        raise ValueError(f"{seed}: {line}: {parsed.errors}")
    draft = Draft(rng, business, business.scripts[0])
    if setting != "-":
        _set_scene(draft, scripts, *shlex.split(setting))
    elif draft.chance(0.3):
        draft.set_context(said=rng.choice(scenes.OPEN_QUESTIONS))
    return Example(draft.context, message, tuple(_renamed(each, scripts) for each in parsed.statements))


@cache
def _sql_reader(seed: str) -> SqlReader:
    return SqlReader(draw_business(Random(0), [seed], renamed=False).assistant)


def _set_scene(draft: Draft, scripts: Scripts, task: str, *words: str) -> None:
    domain, _, name = task.partition(".")
    draft.script = script = scripts[domain]
    intent, fields = script.intents[name], [word.partition("=")[::2] for word in words]
    given = {key: value for key, value in fields if key[0] in "?@"}
    asked = next((script.slots[key[1:]] for key in given if key[0] == "?" and key[1:]), None)
    for key, value in fields:
        if key not in given:
            table, _, column = key.rpartition(".")
            _hold(draft, scripts[table or domain].slots[column], value)
    held = draft.state.pop(intent.domain, {})
    for slot in (script.domain.slots[name] for name in intent.requires):
        if slot is asked or (not asked and "@said" in given and "?" not in given):
            break
        draft.hold(slot)
    draft.state[intent.domain] = draft.state.get(intent.domain, {}) | held
    if "@done" in given:
        finished = {intent.domain: draft.state.pop(intent.domain)}
        draft.set_context(finished=finished, said=scenes.OPEN_QUESTIONS[1])
    else:
        draft.set_context(domain=intent.domain, intent=intent)
    if asked:
        scenes.ask(draft, asked)
    elif "?" in given:
        draft.set_context(said=draft.rng.choice(scenes.CONFIRMATIONS), confirming=True)
    elif "@offered" in given:
        scenes.offer(draft, given["@offered"].split("; "))
    if "@said" in given:
        draft.set_context(said=given["@said"])


def _hold(draft: Draft, slot: Slot, words: str) -> None:
    reader = Reader(draft.business.assistant, Lexicon([slot]), draft.context, words)
    value = words if slot.type in ("text", "phone") else reader.read(slot, words)  # their rules are drawn
    values = draft.state.setdefault(slot.domain, {})
    held = values.get(slot.name)
    values[slot.name] = (
        [*(held if isinstance(held, list) else ()), str(value)] if slot.type == "list" else value
    )


def _renamed(statement: Statement, scripts: Scripts) -> Statement:
    def slot(plain: Slot) -> Slot:
        return scripts[plain.domain].slots[plain.name]

    def assign(plain: Assign) -> Assign:
        operand = slot(plain.operand) if isinstance(plain.operand, Slot) else plain.operand
        return Assign(slot(plain.slot), operand, plain.operator)

    match statement:
        case Begin(intent):
            return Begin(scripts[intent.domain].intents[intent.name])
        case Assign():
            return assign(statement)
        case Select(domain, columns, about, order):
            names = {name: each.name for name, each in scripts[domain].slots.items()}
            return replace(
                statement,
                domain=scripts[domain].domain.name,
                columns=tuple(names.get(column, column) for column in columns),
                about=about and assign(about),
                order=order and names.get(order, order),
            )
    return statement
