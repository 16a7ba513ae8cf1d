"""The general adapter's training mix."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from llmdialog.evaluation import sgd
from llmdialog.ontology.model import Assistant
from llmdialog.tuning import rewording, scenes, sgd_examples, snips_examples, written
from llmdialog.tuning.business import Business, draw_business, read_seed, seeds
from llmdialog.tuning.draft import Draft
from llmdialog.tuning.examples import lowered, pack
from llmdialog.tuning.pack import Pack
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.statements import Act, Assign, Begin

TURNS_A_PACK = 12  # small packs cost a tenth more for each turn, and buy half as many steps again
SHARES = {"written": 0.84, "generated": 0.03, "sgd": 0.09, "snips": 0.01, "rewording": 0.03}
_GENERATED_AMONG_WRITTEN = 2  # they bring rare acts and fresh values into every step
HELD_OUT = ("bookshop", "ferry", "plumber")  # seeds that only validation sees
_CLINC_CHAT = (
    "who_made_you",
    "do_you_have_pets",
    "what_are_your_hobbies",
    "what_is_your_name",
    "are_you_a_bot",
)


def training_packs(data: Path, count: int, seed: int) -> list[Pack]:
    """`data` holds `sgd/` and `nlu/`, with `snips/` and `clinc150/` inside it."""
    rng = Random(seed)
    share = {source: round(count * fraction) for source, fraction in SHARES.items()}
    dialogues = list(sgd.raw_dialogues(data / "sgd" / "train"))
    names, strays = [name for name in seeds() if name not in HELD_OUT], _strays(data / "nlu" / "clinc150")
    snips = snips_examples.examples(data / "nlu" / "snips" / "train")
    packs = [
        *islice(written_packs(rng, names, strays), share["written"]),
        *(generated_pack(rng, names, strays) for _ in range(share["generated"])),
        *_sgd_packs(rng, data / "sgd", dialogues, share["sgd"]),
        *(pack(rng, a, rng.sample(turns, TURNS_A_PACK)) for a, turns in rng.choices(snips, k=share["snips"])),
        *rewording.packs(rng, dialogues, share["rewording"]),
    ]
    rng.shuffle(packs)
    return packs


def validation_packs(count: int = 9) -> list[Pack]:
    return list(islice(written_packs(Random(0), list(HELD_OUT), []), count))


def written_packs(rng: Random, names: list[str], strays: list[tuple[str, Act]]) -> Iterator[Pack]:
    """Without end. Every line comes once before any comes again."""
    while True:
        hands = []
        for name in names:
            lines = rng.sample(written.lines(name), len(written.lines(name)))
            count = len(lines) // _pack_size(len(read_seed(name)["domains"]))
            hands += [(name, lines[i::count]) for i in range(count)]
        for name, lines in rng.sample(hands, len(hands)):
            business = draw_business(rng, [name])
            examples = [written.written_example(rng, name, business, line) for line in lines]
            generated = islice(generated_examples(rng, business, strays), _GENERATED_AMONG_WRITTEN)
            yield pack(rng, business.assistant, [*examples, *generated])


def generated_pack(rng: Random, names: list[str], strays: list[tuple[str, Act]]) -> Pack:
    business = draw_business(rng, names)
    examples = islice(generated_examples(rng, business, strays), _pack_size(len(business.scripts)))
    return pack(rng, business.assistant, examples)


def _pack_size(tables: int) -> int:
    """More tables make a longer prefix, whose cost is then shared among more turns."""
    return TURNS_A_PACK + 2 * tables


def generated_examples(rng: Random, business: Business, strays: list[tuple[str, Act]]) -> Iterator[Example]:
    while True:
        draft = Draft(rng, business, rng.choice(business.scripts))
        if strays and draft.chance(0.05):
            scenes.stray(draft, *rng.choice(strays))
        else:
            rng.choices(list(scenes.SCENES), list(scenes.SCENES.values()))[0](draft)
        draft.set_context()
        if draft.text and draft.statements:
            example = Example(draft.context, draft.text.strip(), tuple(draft.statements))
            yield lowered(example) if draft.chance(0.35) else example


def _strays(folder: Path) -> list[tuple[str, Act]]:
    clinc = json.loads((folder / "data_full.json").read_text("utf-8"))
    topics = json.loads((folder / "domains.json").read_text("utf-8"))
    foreign = {
        *topics["utility"],
        "recipe",
        "translate",
        "exchange_rate",
        "play_music",
        "calories",
        "traffic",
    }
    return [
        *((text, Act.OUT_OF_SCOPE) for text, _ in (clinc["oos_train"] + clinc["oos_val"]) * 10),
        *((text, Act.OUT_OF_SCOPE) for text, label in clinc["train"] if label in foreign),
        *((text, Act.CHAT) for text, label in clinc["train"] if label in _CLINC_CHAT),
    ]


def _sgd_packs(rng: Random, folder: Path, dialogues: list[sgd.Json], count: int) -> Iterator[Pack]:
    schema = sgd.read_schema(folder / "train" / "schema.json")
    variants = [sgd.read_schema(path) for path in sorted(folder.glob("sgd_x/v[123]/train/schema.json"))]
    wordings = [sgd.Services(schema, variant) for variant in (schema, schema, *variants)]
    by_services = defaultdict(list)
    for raw in dialogues:
        by_services[tuple(sorted(raw["services"]))].append(raw)
    groups = [group for services, group in by_services.items() if len(services) <= 2 and len(group) > 20]
    for group in rng.choices(
        groups, [4 if len(group[0]["services"]) == 1 else 1 for group in groups], k=count
    ):
        services, assistant = rng.choice(wordings), Assistant(name="", domains={})
        examples: list[Example] = []
        while len(examples) < TURNS_A_PACK:
            dialogue = services.dialogue(rng.choice(group))
            assistant = dialogue.assistant
            for example in sgd_examples.examples(rng, dialogue):
                # Most of its turns are easy thanks and yeses, which teach little for their tokens.
                changes = any(isinstance(each, Assign | Begin) for each in example.statements)
                if rng.random() < (0.6 if changes else 0.2):
                    examples.append(lowered(example) if rng.random() < 0.3 else example)
        yield pack(rng, assistant, examples)
