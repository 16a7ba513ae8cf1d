"""A public data set, by name and path."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

from llmdialog.errors import FileError, UsageError
from llmdialog.evaluation import sgd
from llmdialog.evaluation.dataset import Conventions, Dataset, Dialogue
from llmdialog.evaluation.multiwoz import MultiWoz
from llmdialog.evaluation.multiwoz_ontology import load_ontology, with_values
from llmdialog.evaluation.multiwoz_pool import mended, unlisted_values
from llmdialog.ontology.model import Assistant


def load_dataset(
    name: str,
    path: Path,
    *,
    examples: Path | None = None,
    limit: int | None = None,
    sample: int | None = None,
    unseen: bool = False,
    wording: Path | None = None,
) -> Dataset:
    """`limit` keeps the first dialogues, and `sample` a fixed random choice. `wording` is an SGD-X schema."""
    for each in (path, examples, wording):
        if each and not each.exists():
            raise UsageError(f"{each} does not exist")
    if any(count is not None and count < 1 for count in (limit, sample)):
        raise UsageError("a limit or a sample is at least one dialogue")
    if name == "sgd":
        dataset = _sgd(path, examples, unseen, wording)
    elif name != "multiwoz":
        raise UsageError(f"there is no data set '{name}'; choose multiwoz or sgd")
    elif unseen or wording:
        raise UsageError("--unseen and --wording are only for sgd")
    else:
        dataset = _multiwoz(path, examples)
    dialogues = [dialogue for dialogue in dataset.dialogues if dialogue.turns]
    if sample and sample < len(dialogues):
        dialogues = [dialogues[i] for i in sorted(Random(0).sample(range(len(dialogues)), sample))]
    if not dialogues:
        raise UsageError(f"{path} has no dialogues to score")
    return replace(dataset, dialogues=tuple(dialogues[:limit]))


@contextmanager
def _reading(path: Path, layout: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"{error.filename}: {error.strerror}") from None
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise FileError(f"{path}: not in the layout of {layout} ({type(error).__name__}: {error})") from None


def _multiwoz(path: Path, examples: Path | None) -> Dataset:
    assistant, conventions = _multiwoz_ontology(path.parent)
    dialogues = _read_multiwoz(path, assistant)
    pool: tuple[Dialogue, ...] = ()
    if examples:
        assistant, pool = _multiwoz_pool(examples, assistant, conventions)
        dialogues = tuple(replace(each, assistant=assistant) for each in dialogues)
    if shared := {each.id for each in dialogues} & {each.id for each in pool}:
        raise UsageError(f"{examples} holds {len(shared)} of the dialogues that are to be scored")
    return Dataset(name="multiwoz", dialogues=dialogues, pool=pool, conventions=conventions)


def load_multiwoz_pool(path: Path) -> Dataset:
    """Dialogues to learn from, with none to score."""
    if not path.is_file():
        raise UsageError(f"{path} is not a file")
    assistant, conventions = _multiwoz_ontology(path.parent)
    _, pool = _multiwoz_pool(path, assistant, conventions)
    return Dataset(name="multiwoz", dialogues=(), pool=pool, conventions=conventions)


def _multiwoz_ontology(folder: Path) -> tuple[Assistant, Conventions]:
    with _reading(folder / "schema.json", "MultiWOZ 2.2's schema"):
        assistant, open_slots = load_ontology(folder)
    return assistant, Conventions(open_slots=open_slots)


def _read_multiwoz(path: Path, assistant: Assistant) -> tuple[Dialogue, ...]:
    with _reading(path, "MultiWOZ"):
        return tuple(MultiWoz(assistant).read(path))


def _multiwoz_pool(
    path: Path, assistant: Assistant, conventions: Conventions
) -> tuple[Assistant, tuple[Dialogue, ...]]:
    pool = _read_multiwoz(path, assistant)
    if not any(each.turns for each in pool):
        raise UsageError(f"{path} has no dialogues to learn from")
    keyed = [domain for domain in assistant.domains.values() if domain.key]
    kinds = [slot for d in keyed for slot in d.slots.values() if slot.name != d.key]
    more = unlisted_values(pool, [s for s in kinds if s.values and s.id in conventions.open_slots])
    assistant = with_values(assistant, more)
    return assistant, tuple(mended(replace(each, assistant=assistant)) for each in pool)


def _sgd(path: Path, examples: Path | None, unseen: bool, wording: Path | None) -> Dataset:
    folder = (path.parent if path.is_file() else path).resolve()
    with _reading(wording or folder / "schema.json", "this SGD split's schema"):
        schema = sgd.read_schema(folder / "schema.json")
        services = sgd.Services(schema, sgd.read_schema(wording) if wording else None)
    with _reading(path, "SGD"):
        scored = list(sgd.raw_dialogues(path))
        if unseen:
            seen = sgd.read_schema(folder.parent / "train" / "schema.json")
            scored = [raw for raw in scored if len(raw["services"]) == 1 and raw["services"][0] not in seen]
        dialogues = tuple(map(services.dialogue, scored))
    with _reading(examples or path, "SGD"):
        wanted = {frozenset(raw["services"]) for raw in scored}
        raws = sgd.raw_dialogues(examples) if examples else ()
        pool = tuple(services.dialogue(raw) for raw in raws if frozenset(raw["services"]) in wanted)
    if examples and not pool:
        raise UsageError(f"{examples} has no dialogues of the services that are to be scored")
    # SGD's ids start again in each split, so its dialogues are told apart by their words.
    texts = {tuple(turn.message for turn in each.turns) for each in dialogues}
    if any(tuple(turn.message for turn in each.turns) in texts for each in pool):
        raise UsageError(f"{examples} holds some of the dialogues that are to be scored")
    return Dataset(name="sgd", dialogues=dialogues, pool=pool, conventions=Conventions(verbatim=True))
