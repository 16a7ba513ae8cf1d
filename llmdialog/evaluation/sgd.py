"""The Schema-Guided Dialogue data set (Rastogi et al.), in its original layout."""

import json
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from llmdialog.evaluation.dataset import Dialogue, LabelledTurn, SystemTurn
from llmdialog.ontology.model import Action, Assistant, Domain, Intent, Slot, SlotType, spaced, sql_name

TODAY = datetime(2019, 3, 1)  # the day on which every dialogue is set
Json = dict[str, Any]


def read_schema(path: Path) -> dict[str, Json]:
    return {service["service_name"]: service for service in json.loads(path.read_text("utf-8"))}


def raw_dialogues(folder: Path) -> Iterator[Json]:
    for path in [folder] if folder.is_file() else sorted(folder.glob("dialogues_*.json")):
        yield from json.loads(path.read_text("utf-8"))


class Services:
    """Turns dialogues into ours. `wording` is an SGD-X schema: the same services in other words."""

    def __init__(self, schema: dict[str, Json], wording: dict[str, Json] | None = None) -> None:
        self._domains: dict[str, Domain] = {}
        self._names: dict[tuple[str, str], str] = {}
        self._assistants: dict[tuple[str, ...], Assistant] = {}
        for (name, service), worded in zip(schema.items(), (wording or schema).values(), strict=True):
            domain = self._domains[name] = read_domain(service, worded)
            for kind in ("slots", "intents"):
                for original, item in zip(service[kind], worded[kind], strict=True):
                    self._names[name, original["name"]] = f"{domain.name}.{_name(item)}"

    def dialogue(self, raw: Json) -> Dialogue:
        services = tuple(sorted(raw["services"]))
        if services not in self._assistants:
            domains = {self._domains[name].name: self._domains[name] for name in services}
            self._assistants[services] = Assistant(
                name="sgd", domains=domains, timezone="America/Los_Angeles"
            )
        assistant = self._assistants[services]
        return Dialogue(id=raw["dialogue_id"], assistant=assistant, now=TODAY, turns=tuple(self._turns(raw)))

    def _turns(self, raw: Json) -> Iterator[LabelledTurn]:
        system, states = SystemTurn(), {}
        for turn in raw["turns"]:
            if turn["speaker"] == "SYSTEM":
                system = self._system(turn, system)
                continue
            intent, acts = None, []
            for frame in turn["frames"]:
                service, state = frame["service"], frame["state"]
                states[service] = {self._names[service, k]: tuple(v) for k, v in state["slot_values"].items()}
                acts += [(a["act"], self._names.get((service, a["slot"]), "")) for a in frame["actions"]]
                if not intent or any(action["act"] == "INFORM_INTENT" for action in frame["actions"]):
                    intent = self._names.get((service, state["active_intent"]))
            labels = {slot: values for state in states.values() for slot, values in state.items()}
            yield LabelledTurn(
                system=system, message=turn["utterance"], state=labels, intent=intent, acts=tuple(acts)
            )

    def _system(self, turn: Json, last: SystemTurn) -> SystemTurn:
        service, actions = turn["frames"][0]["service"], turn["frames"][0]["actions"]
        domain, kinds = self._domains[service], {action["act"] for action in actions}

        def values(*acts: str) -> dict[str, str]:
            named = ((self._names.get((service, a["slot"]), ""), a) for a in actions if a["act"] in acts)
            return {
                n: a["values"][0] for n, a in named if a["values"] and n.partition(".")[2] in domain.slots
            }

        asked = [self._names[service, a["slot"]] for a in actions if a["act"] == "REQUEST"]
        intents = [self._names[service, a["values"][0]] for a in actions if a["act"] == "OFFER_INTENT"]
        retry = {"NOTIFY_FAILURE", "OFFER"} <= kinds
        offer = values("OFFER") if "OFFER" in kinds else last.offer if kinds == {"INFORM"} else {}
        suggested = {
            self._names[service, a["slot"]]: a["values"][0]
            for a in actions
            if a["act"] == "REQUEST" and len(a["values"]) == 1
        }
        listed = {
            self._names[service, a["slot"]]: a["values"]
            for a in actions
            if a["act"] == "OFFER" and len(a["values"]) > 1
        }
        several = tuple({**offer, name: value} for name in offer for value in listed.get(name, ()))
        return SystemTurn(
            text=turn["utterance"],
            asks=asked[0] if len(asked) == 1 else None,
            confirming="CONFIRM" in kinds or retry,
            offer={} if retry else offer,
            offers=last.offers if kinds == {"INFORM"} else () if retry else several,
            proposal=offer if retry else values("CONFIRM") | suggested,
            proposed_intent=intents[0] if intents else None,
        )


def _name(item: Json) -> str:
    return sql_name(spaced(item["name"]))


def _type(slot: Json) -> SlotType:
    values = slot["possible_values"]
    if not slot["is_categorical"]:
        words = spaced(slot["name"]).split()
        return "date" if "date" in words else "time" if words[-1] == "time" else "text"
    if set(values) == {"True", "False"}:
        return "boolean"
    return "integer" if all(value.isdigit() for value in values) else "enum"


def read_domain(service: Json, worded: Json) -> Domain:
    name = sql_name(spaced(re.sub(r"_\d+$", "", service["service_name"])))
    renamed = {s["name"]: _name(w) for s, w in zip(service["slots"], worded["slots"], strict=True)}

    def rename(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(renamed[each] for each in names)

    intents = [
        Intent(
            domain=name,
            name=_name(wording),
            description=wording["description"],
            action=Action(kind="record" if intent["is_transactional"] else "search"),
            requires=rename(intent["required_slots"]),
            optional=rename(intent["optional_slots"]),
        )
        for intent, wording in zip(service["intents"], worded["intents"], strict=True)
    ]
    tracked = {slot for intent in intents for slot in intent.slots}
    slots = [
        Slot(
            domain=name,
            name=_name(wording),
            type=_type(slot),
            description=wording["description"],
            values=tuple(slot["possible_values"]) if _type(slot) == "enum" else (),
            dontcare=True,
        )
        for slot, wording in zip(service["slots"], worded["slots"], strict=True)
        if _name(wording) in tracked
    ]
    return Domain(
        name=name,
        description=worded["description"],
        slots={slot.name: slot for slot in slots},
        intents={intent.name: intent for intent in intents},
        info=tuple(each for each in renamed.values() if each not in tracked),
    )
