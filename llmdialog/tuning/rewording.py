"""Training pairs for rewording: two ways that SGD's writers put the same acts, and our own replies."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random

from llmdialog.evaluation.sgd import Json
from llmdialog.replies import wording
from llmdialog.replies.faithful import PLACEHOLDER, is_faithful
from llmdialog.templating import environment
from llmdialog.tuning.business import draw_business, phrases, seeds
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
_CLOSINGS = (
    ("offer", "I found {rows}."),
    ("offer", "There are also {rows}."),
    ("anything_else", "How can I help?"),
    ("anything_else", "Is there anything else I can help with?"),
    ("bye", "Thank you, and goodbye!"),
)
_OPENER = re.compile(r"(?:(?<=[Aa]nd )|(?<=^Okay, ))[A-Z](?=[a-z])")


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


def _own_replies(rng: Random) -> Iterator[tuple[str, str]]:
    """From many trades, so that it learns to leave alone the words that it cannot safely change."""
    for name in seeds():
        yield rng.choice(_CLOSINGS)
        for script in draw_business(rng, [name]).scripts:
            domain = script.domain
            for slot in rng.sample(list(domain.slots.values()), 2):
                yield "ask", wording.question(slot, domain)
                yield from (("ask", ask) for ask in script.seed_of(slot).get("ask", ())[:1])
            yield "suggest", f"Would you like to {wording.task(rng.choice(list(domain.intents.values())))}?"
            if domain.key:
                lead = rng.choice((", including", ":"))
                yield "offer", f"I found {rng.randint(2, 60)} {wording.things(domain)}{lead} {{rows}}."


def _own_pairs(rng: Random) -> Iterator[tuple[tuple[str, ...], str, str]]:
    for act, reply in _own_replies(rng):
        for pattern, ways in phrases("rewordings")[act].items():
            match = re.fullmatch(pattern, reply)
            drafts = [_OPENER.sub(lambda word: word[0].lower(), match.expand(way)) for way in ways if match]
            if drafts := [draft for draft in drafts if is_faithful(reply, draft)]:
                yield (act,), reply, rng.choice(drafts)
                break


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
    own = list(_own_pairs(rng))
    pairs = rng.sample(pairs, min(len(pairs), len(own) // 2)) + own
    rng.shuffle(pairs)
    template = environment().get_template("reword.jinja")
    prompts = [(*template.render(acts=acts, reply=a).partition("\n"), b) for acts, a, b in pairs]
    batches = [prompts[i : i + _TURNS_A_PACK] for i in range(0, len(prompts), _TURNS_A_PACK)][:count]
    return [Pack(batch[0][0] + "\n", tuple((rest, b) for _, _, rest, b in batch)) for batch in batches]
