"""A seed as an assistant. Each draw names and describes things differently, so only reading helps."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

from ruamel.yaml import YAML

from llmdialog.ontology.model import Action, Assistant, Domain, Intent, Slot, spaced, sql_name

_HERE = Path(__file__).parent
Seed = dict[str, Any]


def seeds() -> list[str]:
    return sorted(path.stem for path in (_HERE / "seeds").glob("*.yaml"))


@cache
def read_seed(name: str) -> Seed:
    return dict(YAML(typ="safe").load(_HERE / "seeds" / f"{name}.yaml"))


@cache
def phrases(name: str) -> dict[str, Any]:
    return dict(YAML(typ="safe").load(_HERE / "phrases" / f"{name}.yaml"))


@dataclass(frozen=True)
class Script:
    """A domain, with what its customers say. The maps are keyed by the seed's own names."""

    domain: Domain
    seed: Seed
    slots: dict[str, Slot]
    intents: dict[str, Intent]
    siblings: dict[str, "Script"]

    def name_of(self, slot: Slot) -> str:
        return next(name for name, each in self.slots.items() if each is slot)

    def seed_of(self, slot: Slot) -> Seed:
        return dict(self.seed["slots"][self.name_of(slot)])


@dataclass(frozen=True)
class Business:
    assistant: Assistant
    scripts: list[Script]
    faq: list[str]
    unrelated: list[str]


def draw_business(rng: Random, names: list[str], *, renamed: bool = True) -> Business:
    """One of the named seeds, at times with the domains of others beside its own."""
    chosen = [read_seed(name) for name in rng.sample(names, min(len(names), rng.choice((1, 1, 1, 2))))]
    if len(chosen[0]["domains"]) > 1:
        chosen = chosen[:1]
    described = rng.choice((0.2, 0.6, 0.6, 1.0))
    rename = partial(_rename, rng, renamed)
    scripts: list[Script] = []
    taken: set[str] = set()
    for seed in chosen:
        siblings: dict[str, Script] = {}
        for name, domain in seed["domains"].items():
            siblings[name] = _script(rng, rename, rename(name, domain, taken), domain, described, siblings)
        scripts += siblings.values()
    rng.shuffle(scripts)
    assistant = Assistant(
        name="seed",
        description=chosen[0]["description"] if len(chosen) == 1 else "",
        timezone=rng.choice(("Europe/London", "America/New_York")),
        domains={script.domain.name: script.domain for script in scripts},
    )
    return Business(assistant, scripts, chosen[0]["faq"], chosen[0]["unrelated"] if len(chosen) == 1 else [])


def _rename(rng: Random, aliased: bool, name: str, seed: Seed, taken: set[str]) -> str:
    names = [sql_name(str(each)) for each in (name, name, *seed.get("aliases", ()))][: None if aliased else 1]
    new = rng.choice([each for each in names if each not in taken | {"intent"}] or [f"{name}_2"])
    taken.add(new)
    return new


def _script(
    rng: Random,
    rename: Callable[[str, Seed, set[str]], str],
    domain: str,
    seed: Seed,
    described: float,
    siblings: dict[str, Script],
) -> Script:
    taken = set(seed.get("info", {}))
    slots = {}
    for name, slot in rng.sample(list(seed["slots"].items()), len(seed["slots"])):
        values = [str(value) for value in slot.get("values", ())]
        synonyms = slot.get("synonyms", {}) if rng.random() < 0.85 else {}
        description = slot.get("description") or rng.choice(slot.get("nouns") or [spaced(name)])
        slots[name] = Slot(
            domain=domain,
            name=rename(name, slot, taken),
            type=slot["type"],
            description=description if rng.random() < described else "",
            values=tuple(rng.sample(values, len(values))),
            synonyms={str(value): tuple(map(str, words)) for value, words in synonyms.items()},
            minimum=slot.get("minimum") if slot["type"] in ("integer", "number") else None,
            maximum=slot.get("maximum") if slot["type"] in ("integer", "number") else None,
            pattern=r"[A-Z]{1,3}-?\d{3,7}" if slot.get("fill") == "code" and rng.random() < 0.6 else None,
        )
    taken = set()
    intents = {
        name: Intent(
            domain=domain,
            name=rename(name, intent, taken),
            action=Action(kind=intent["action"]),
            description=intent.get("description", ""),
            examples=tuple(
                text for text in intent["open"] if not set("({") & set(text) and rng.random() < 0.2
            ),
            requires=tuple(slots[slot].name for slot in intent.get("requires", ())),
            optional=tuple(slots[slot].name for slot in intent.get("optional", ())),
        )
        for name, intent in rng.sample(list(seed["intents"].items()), len(seed["intents"]))
    }
    typed = Domain(
        name=domain,
        description=seed.get("description", ""),
        slots={slot.name: slot for slot in slots.values()},
        intents={intent.name: intent for intent in intents.values()},
        key=slots[seed["key"]].name if seed.get("key") else None,
        info=tuple(seed.get("info", ())),
    )
    return Script(typed, seed, slots, intents, siblings)
