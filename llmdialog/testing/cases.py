"""Conversation tests as typed objects, read from and written to YAML."""

import io
import re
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

REFERENCE = "{{ reference }}"  # in a message: the last one that the conversation was given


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
    return sorted([*folder.glob("tests*.y*ml"), *folder.glob("tests/[!.]*.y*ml")])


def load_cases(path: Path, assistant: Assistant) -> list[Case]:
    file = read_yaml(path)
    file.conform(json_schema("tests"))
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


def references(actions: Sequence[dict[str, Any]]) -> list[str]:
    results = (action["result"] for action in actions)
    return [str(each["reference"]) for each in results if isinstance(each, dict) and each.get("reference")]


def as_test(name: str, now: datetime, turns: Sequence[tuple[str, dict[str, Any]]]) -> str:
    """Messages with their turn records, as YAML that can be appended to a file of tests."""
    steps = []
    before: dict[str, Any] = {}
    given: list[str] = []  # references, which the next run will not be given

    def lasting(values: dict[str, Any]) -> dict[str, Any]:
        return {key: {"is_set": True} if value in given else value for key, value in values.items()}

    for message, record in turns:
        if given and len(letters := re.findall(r"\w", given[-1])) > 3:  # a shorter one could be a count
            message = re.sub(rf"\b{'[ -]?'.join(letters)}\b", REFERENCE, message, flags=re.I)
        state = {
            f"{domain}.{slot}": v for domain, values in record["state"].items() for slot, v in values.items()
        }
        changed = {key: state.get(key) for key in {**before, **state} if state.get(key) != before.get(key)}
        step = {
            "state": lasting(changed),
            **{key: record[key] for key in ("asks", "confirming", "events")},
            "actions": [
                {"name": each["name"], "arguments": lasting(each["arguments"])} for each in record["actions"]
            ],
        }
        given += references(record["actions"])
        steps.append({"user": message, **{key: value for key, value in step.items() if value}})
        before = state
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.sort_base_mapping_type_on_output, yaml.width = False, 110  # type: ignore[assignment]
    yaml.default_flow_style = False  # inside { }, it leaves text such as ":)" without the quotes it needs
    yaml.representer.ignore_aliases = lambda _: True
    yaml.dump([{"name": name, "now": now.isoformat(timespec="minutes"), "turns": steps}], text)
    return text.getvalue()
