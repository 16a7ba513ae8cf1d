"""Conversation tests as typed objects, read from and written to YAML."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from llmdialog.errors import FileError
from llmdialog.ontology.loader import json_schema
from llmdialog.ontology.model import Assistant
from llmdialog.yamlfile import Location, read_yaml, suggestion


@dataclass(frozen=True)
class Step:
    user: str
    expects: dict[str, Any]


@dataclass(frozen=True)
class Case:
    name: str
    now: datetime | None
    steps: tuple[Step, ...]
    path: Path


def default_files(assistant: Assistant) -> list[Path]:
    folder = assistant.path.parent if assistant.path else Path()
    return sorted([*folder.glob("tests*.y*ml"), *folder.glob("tests/*.y*ml")])


def load_cases(path: Path, assistant: Assistant) -> list[Case]:
    file = read_yaml(path)
    mistakes = list(file.schema_problems(json_schema("tests")))
    mistakes = mistakes or [file.problem(*problem) for problem in _problems(file.data, assistant)]
    if mistakes:
        raise FileError(*mistakes)
    return [
        Case(
            str(case["name"]),
            datetime.fromisoformat(case["now"]) if "now" in case else None,
            tuple(Step(_text(turn.pop("user")), turn) for turn in case["turns"]),
            path,
        )
        for case in file.data
    ]


def _text(user: object) -> str:
    return "" if user is None else str(user).lower() if isinstance(user, bool) else str(user)


def _problems(cases: list[dict[str, Any]], assistant: Assistant) -> Iterator[tuple[Location, str]]:
    """A misspelt slot would otherwise pass every check that it is unset."""
    slots = [slot.id for slot in assistant.slots()]
    for i, case in enumerate(cases):
        try:
            datetime.fromisoformat(case.get("now", "2027-03-01"))
        except ValueError:
            yield (i, "now"), "`now` should look like 2027-03-01T10:00"
        for j, turn in enumerate(case["turns"]):
            for name in turn.get("state", {}).keys() - slots:
                yield (i, "turns", j, "state"), f"there is no slot '{name}'.{suggestion(name, slots)}"


def as_test(name: str, now: datetime, turns: Sequence[tuple[str, dict[str, Any]]]) -> str:
    """Messages with their turn records, as YAML that can be appended to a file of tests."""
    steps = []
    before: dict[str, Any] = {}
    for message, record in turns:
        state = {
            f"{domain}.{slot}": v for domain, values in record["state"].items() for slot, v in values.items()
        }
        step = {
            "state": {
                key: state.get(key) for key in {**before, **state} if state.get(key) != before.get(key)
            },
            **{key: record[key] for key in ("asks", "confirming", "events")},
            "actions": [{"name": each["name"], "arguments": each["arguments"]} for each in record["actions"]],
        }
        steps.append({"user": message, **{key: value for key, value in step.items() if value}})
        before = state
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.sort_base_mapping_type_on_output, yaml.width = False, 110  # type: ignore[assignment]
    yaml.representer.ignore_aliases = lambda _: True
    yaml.dump([{"name": name, "now": now.isoformat(timespec="minutes"), "turns": steps}], text)
    return text.getvalue()
