"""Training pairs for rewording: two ways that SGD's writers, or the seeds, put the same acts."""

import re
from collections import defaultdict
from collections.abc import Iterable
from random import Random

from llmdialog.evaluation.sgd import Json
from llmdialog.replies.faithful import PLACEHOLDER, is_faithful
from llmdialog.templating import environment
from llmdialog.tuning.business import read_seed, seeds
from llmdialog.tuning.pack import Pack

_ACTS = {
    "REQUEST": "ask",
    "OFFER": "offer",
    "INFORM_COUNT": "offer",
    "INFORM": "inform",
    "OFFER_INTENT": "suggest",
    "REQ_MORE": "anything_else",
    "GOODBYE": "bye",
    "NOTIFY_FAILURE": "no_match",
}
_TURNS_A_PACK = 24


def _delexicalised(turn: Json) -> str | None:
    text = turn["utterance"]
    for action in turn["frames"][0]["actions"]:
        for value in action["values"] if action["slot"] != "intent" else ():
            name = "{" + action["slot"].split("_")[-1] + "}"
            text, found = re.subn(rf"(?<!\w){re.escape(value)}(?!\w)", name, text)
            if found != 1:
                return None
    names = PLACEHOLDER.findall(text)
    tidy = text[0].isupper() and text[-1] in ".?!" and len(text.split()) < 24
    return text if tidy and len(names) == len(set(names)) else None


def packs(rng: Random, dialogues: Iterable[Json], count: int) -> list[Pack]:
    groups: dict[tuple[tuple[str, ...], str], list[str]] = defaultdict(list)
    for turn in (turn for dialogue in dialogues for turn in dialogue["turns"] if turn["speaker"] == "SYSTEM"):
        frame = turn["frames"][0]
        if all(action["act"] in _ACTS for action in frame["actions"]) and (text := _delexicalised(turn)):
            acts = tuple(dict.fromkeys(_ACTS[action["act"]] for action in frame["actions"]))
            groups[acts, str([frame["service"], *sorted(a["slot"] for a in frame["actions"])])].append(text)
    pairs = []
    for (acts, _), texts in groups.items():
        tries = (rng.choices(texts, k=2) for _ in range(min(600, len(texts) * 4)))
        pairs += [(acts, a, b) for a, b in tries if a != b and is_faithful(a, b)][
            : 60 if len(acts) == 1 else 8
        ]
    # Questions from many trades teach it to leave alone the words that it cannot safely change.
    for slot in (
        s for name in seeds() for d in read_seed(name)["domains"].values() for s in d["slots"].values()
    ):
        for ask in slot.get("ask", ())[:1]:
            polite = (f"{lead} {ask[0].lower()}{ask[1:]}" for lead in ("And", "Okay,", "Sure,", "Great, and"))
            pairs.append(
                (("ask",), ask, rng.choice([text for text in polite if is_faithful(ask, text)] or [ask]))
            )
    rng.shuffle(pairs)
    template = environment().get_template("reword.jinja")
    prompts = [(*template.render(acts=acts, reply=a).partition("\n"), b) for acts, a, b in pairs]
    batches = [prompts[i : i + _TURNS_A_PACK] for i in range(0, len(prompts), _TURNS_A_PACK)][:count]
    return [Pack(batch[0][0] + "\n", tuple((rest, b) for _, _, rest, b in batch)) for batch in batches]
