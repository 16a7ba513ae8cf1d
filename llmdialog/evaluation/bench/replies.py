"""Work for the reply generator: an assistant's templates, or SGD's system turns, which are references."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date
from itertools import chain, zip_longest
from pathlib import Path
from time import perf_counter

from llmdialog.dialogue.acts import Rows, SystemAct
from llmdialog.engines import Completion, Decoding, Engine, Request
from llmdialog.evaluation import Dataset
from llmdialog.evaluation.bench.setting import Setting
from llmdialog.evaluation.bench.trial import Item, Output, Player, Trial, Work
from llmdialog.evaluation.dataset import SystemTurn
from llmdialog.evaluation.sgd import Json, raw_dialogues
from llmdialog.ontology.model import Assistant, Slot, spaced
from llmdialog.replies.faithful import PLACEHOLDER
from llmdialog.replies.rewording import Rewriter
from llmdialog.replies.speaker import Reply, Speaker
from llmdialog.replies.wording import joined


@dataclass(frozen=True)
class Cue:
    assistant: Assistant
    today: date
    act: SystemAct
    reference: str | None = None

    def speak(self, engine: Engine, decoding: Decoding) -> Reply:
        """With a new rewriter, which remembers nothing."""
        return Speaker(self.assistant, self.today).speak(
            [self.act], Rewriter(self.assistant, engine, decoding)
        )


class _Silent(Engine):
    name = model = "silent"

    def complete(self, request: Request) -> Completion:
        return Completion(text="")


class RepliesWork(Work):
    unit = "replies"

    def __init__(self, cues: Iterable[Cue], limit: int, description: str) -> None:
        """Cues are taken from each kind of act in turn, so a small sample still has every kind."""
        kinds: dict[str, dict[str, tuple[Cue, Item]]] = defaultdict(dict)
        for cue in cues:
            if len(kinds[cue.act.name]) < limit and (reply := cue.speak(_Silent(), Decoding())).rewording:
                key = f"{reply.text} {cue.reference}" if cue.reference else reply.rewording.template
                kinds[cue.act.name].setdefault(key, (cue, Item(reply.text, f"{cue.assistant.prompts} {key}")))
        chosen = list(filter(None, chain(*zip_longest(*(kind.values() for kind in kinds.values())))))[:limit]
        self._cues, self.items = [cue for cue, _ in chosen], [item for _, item in chosen]
        self.description = description

    def prepare(self, setting: Setting, engine: Engine, cleanup: ExitStack) -> Player:
        rewriter = Rewriter(self._cues[0].assistant, engine, setting.decoding)
        return Player(
            lambda: rewriter.generate(["bye"], "See you."),
            lambda index: _trial(self._cues[index], engine, setting.decoding),
        )


def assistant_cues(assistant: Assistant, today: date) -> Iterator[Cue]:
    acts = []
    for domain in assistant.domains.values():
        if domain.table and (matches := domain.table.search([], limit=2)).rows:
            rows, count = Rows(domain, matches.rows, domain.show), matches.total
            acts += [
                SystemAct("found", {"count": count, "things": domain, "rows": rows, "more": count > 2}),
                SystemAct("found_one", {"rows": Rows(domain, matches.rows[:1], domain.show)}),
                SystemAct("found_more", {"rows": rows, "several": count > 1}),
            ]
        for intent in domain.intents.values():
            acts += [_question(assistant, domain.slots[name]) for name in intent.requires]
            acts += [] if intent.searches else [SystemAct("propose", {"task": intent})]
    acts += [SystemAct(name, {}) for name in ("anything_else", "choose", "open", "bye")]
    return (Cue(assistant, today, act) for act in acts)


def sgd_cues(dataset: Dataset, path: Path) -> Iterator[Cue]:
    """The system turns that do just one of the things that an assistant of ours would reword."""
    dialogues = {dialogue.id: dialogue for dialogue in dataset.dialogues}
    for raw in raw_dialogues(path):
        if dialogue := dialogues.get(raw["dialogue_id"]):
            turns = [turn for turn in raw["turns"] if turn["speaker"] == "SYSTEM"]
            read = [*(turn.system for turn in dialogue.turns[1:]), SystemTurn()]  # nobody answers the last
            for turn, system in zip(turns, read, strict=False):
                if act := _act(dialogue.assistant, system, turn["frames"][0]["actions"]):
                    yield Cue(dialogue.assistant, dialogue.now.date(), act, turn["utterance"])


def _act(assistant: Assistant, system: SystemTurn, actions: list[Json]) -> SystemAct | None:
    match sorted({action["act"] for action in actions}):
        case ["REQUEST"] if (slot := assistant.slot(system.asks or "")) and not system.proposal:
            return _question(assistant, slot)
        case ["OFFER_INTENT"] if intent := assistant.intent(system.proposed_intent or ""):
            return SystemAct("propose", {"task": intent})
        case ["OFFER"] | ["INFORM_COUNT", "OFFER"]:
            first, *rest = (action for action in actions if action["act"] == "OFFER")
            details = ", ".join(f"{spaced(each['slot'])} {joined(each['values'])}" for each in rest)
            return SystemAct("found_one", {"rows": joined(first["values"]) + (details and f" ({details})")})
        case ["REQ_MORE"]:
            return SystemAct("anything_else", {})
        case ["GOODBYE"]:
            return SystemAct("bye", {})
    return None


def ngrams(text: str, n: int) -> list[tuple[str, ...]]:
    words = re.findall(r"[\w'’]+", text.casefold())
    return [tuple(words[start : start + n]) for start in range(len(words) - n + 1)]


def _question(assistant: Assistant, slot: Slot) -> SystemAct:
    return SystemAct("ask", {"question": (slot, assistant.domains[slot.domain], []), "label": slot})


def _trial(cue: Cue, engine: Engine, decoding: Decoding) -> Trial:
    started = perf_counter()
    reply = cue.speak(engine, decoding)
    seconds, rewording = perf_counter() - started, reply.rewording
    assert rewording  # cues that are never reworded were left out
    wanted, written = (Counter(PLACEHOLDER.findall(text)) for text in (rewording.template, rewording.draft))
    pairs = ngrams(rewording.draft, 2)
    return Trial(
        counts={
            "slot_error_rate": (((wanted - written) + (written - wanted)).total(), wanted.total()),
            "fallback_rate": (not rewording.faithful, 1),
            "repetition": (len(pairs) - len(set(pairs)), len(pairs)),
            "words_per_reply": (len(ngrams(rewording.draft, 1)), 1),
        },
        turn_seconds=[seconds],
        outputs=[Output(prompt=rewording.template, text=rewording.draft, good=rewording.faithful)],
        reply=reply.text,
        reference=cue.reference,
        wording=rewording.text,
    )
