"""Run conversation tests, and say how each turn differs from what was expected."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from xml.etree import ElementTree

from llmdialog.agent import Agent
from llmdialog.ontology.binding import column_named
from llmdialog.ontology.model import Assistant
from llmdialog.testing.cases import REFERENCE, Case, Step, references
from llmdialog.turn import Turn


class _WrongAction(str):
    """A difference that would have reached the outside world."""


@dataclass
class Result:
    case: Case
    turns: list[Turn] = field(default_factory=list)
    differences: list[str] = field(default_factory=list)  # of the last turn, where it stopped

    @property
    def passed(self) -> bool:
        return not self.differences

    @property
    def acted_wrongly(self) -> bool:
        """Something was done that the test did not ask for, or with other arguments."""
        return any(isinstance(difference, _WrongAction) for difference in self.differences)

    def report(self) -> str:
        lines: list[str] = []
        for step, turn in zip(self.case.steps, self.turns, strict=False):
            lines += f"user: {step.user}", f"  assistant: {turn.reply}"
        sql = [f"  sql: {' '.join(self.turns[-1].sql.split())}"] if self.turns[-1].sql else []
        rejected = [f"  rejected: {' '.join(each.values()).strip()}" for each in self.turns[-1].rejected]
        return "\n".join([*lines, *sql, *rejected, *(f"  ✗ {difference}" for difference in self.differences)])


def run_case(agent: Agent, case: Case, now: datetime | None = None) -> Result:
    conversation, result = agent.conversation(now=case.now or now), Result(case)
    for step in case.steps:
        given = references([action for turn in result.turns for action in turn.actions])
        result.turns.append(
            conversation.send(step.user.replace(REFERENCE, given[-1]) if given else step.user)
        )
        result.differences = list(differences(step, result.turns[-1], agent.assistant))
        if result.differences:
            break
    return result


def differences(step: Step, turn: Turn, assistant: Assistant) -> Iterator[str]:
    expects = step.expects
    for name, expected in expects.get("state", {}).items():
        domain, _, slot = name.partition(".")
        yield from _differs(name, expected, turn.state.get(domain, {}).get(slot))
    for key in expects.keys() & {"asks", "confirming"}:
        yield from _differs(key, expects[key], getattr(turn, key))
    for event in set(expects.get("events", ())) - set(turn.events):
        yield f"events: expected {event}, got {', '.join(turn.events) or 'none'}"
    for key, wanted in (("says", True), ("never_says", False)):
        texts = expects.get(key, [])
        for text in texts if isinstance(texts, list) else [texts]:
            if (str(text).casefold() in turn.reply.casefold()) != wanted:
                yield f"the reply {'does not say' if wanted else 'says'} {_shown(text)}"
    yield from _action_differences(expects.get("actions", ()), turn, assistant)


def _action_differences(
    expected: Sequence[dict[str, Any]], turn: Turn, assistant: Assistant
) -> Iterator[str]:
    ran = {action["name"]: action for action in turn.actions}
    for action in expected:
        if not (actual := ran.pop(action["name"], None)):
            yield f"{action['name']} did not run"
            continue
        kind = str if _searches(action["name"], assistant) else _WrongAction
        for name, value in action.get("arguments", {}).items():
            yield from map(kind, _differs(f"{action['name']} {name}", value, actual["arguments"].get(name)))
        rows = actual["result"] if isinstance(actual["result"], list) else [actual["result"]]
        for wanted in action.get("rows", ()):
            found = [_cells(row, wanted, action["name"], assistant) for row in rows if isinstance(row, dict)]
            if not any(all(_matches(wanted[name], row[name]) for name in wanted) for row in found):
                yield f"{action['name']} gave no row like {_shown(wanted)}, but {_shown(found[:5] or None)}"
    for name in ran:
        if not _searches(name, assistant):
            yield _WrongAction(f"{name} ran, and should not have")


def _cells(row: dict[str, Any], names: Iterable[str], action: str, assistant: Assistant) -> dict[str, Any]:
    """A column goes by its heading, however that is spelt, or by the name of its slot."""
    slots = assistant.domains[action.partition(".")[0]].filters
    columns = {slot.name: slot.column for slot in slots}
    return {name: row.get(column_named(name, list(row)) or columns.get(name) or name) for name in names}


def _searches(name: str, assistant: Assistant) -> bool:
    return bool((intent := assistant.intent(name)) and intent.searches)


def _differs(name: str, expected: Any, actual: Any) -> Iterator[str]:
    if not _matches(expected, actual):
        yield f"{name}: expected {_shown(expected)}, got {_shown(actual)}"


def _matches(expected: Any, actual: Any) -> bool:
    if isinstance(expected, dict) and "is_set" in expected:
        return _comparable(expected["is_set"]) == _comparable(actual is not None)
    if isinstance(expected, dict) and "any_of" in expected:
        options = expected["any_of"]
        return any(
            _matches(option, actual) for option in (options if isinstance(options, list) else [options])
        )
    if isinstance(actual, list) and isinstance(expected, str):  # a list of one needs no brackets
        expected = [expected]
    return bool(_comparable(expected) == _comparable(actual))


def _comparable(value: Any) -> Any:
    if isinstance(value, list):
        return sorted(map(_comparable, value), key=lambda each: json.dumps(each, sort_keys=True))
    if isinstance(value, dict):
        return {key: _comparable(each) for key, each in value.items()}
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if value is None else f"{value:.12g}" if isinstance(value, float) else str(value).casefold()


def _shown(value: Any) -> str:
    return "nothing" if value is None else json.dumps(value, ensure_ascii=False)


def junit_xml(name: str, results: Sequence[Result]) -> bytes:
    def legal(text: str) -> str:
        return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", "", text)

    failures = sum(not result.passed for result in results)
    total = sum(turn.seconds for result in results for turn in result.turns)
    counts = {"tests": str(len(results)), "failures": str(failures), "errors": "0", "time": f"{total:.3f}"}
    suite = ElementTree.Element("testsuite", counts, name=name)
    for result in results:
        seconds = f"{sum(turn.seconds for turn in result.turns):.3f}"
        case = ElementTree.SubElement(
            suite, "testcase", name=legal(result.case.name), classname=result.case.path.stem, time=seconds
        )
        if not result.passed:
            ElementTree.SubElement(case, "failure", message=legal(result.differences[0])).text = legal(
                result.report()
            )
    return bytes(ElementTree.tostring(suite, encoding="utf-8", xml_declaration=True))
