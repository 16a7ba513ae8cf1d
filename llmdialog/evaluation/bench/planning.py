"""From a sweep to its studies: the work loaded, the grid spelt out, and equivalent cells set aside."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Literal

from llmdialog.engines import EngineOptions
from llmdialog.engines.models import ADAPTER_WEIGHTS, resolve_model
from llmdialog.errors import UsageError
from llmdialog.evaluation import load_dataset
from llmdialog.evaluation.bench.load import LoadWork
from llmdialog.evaluation.bench.machine import product_identity
from llmdialog.evaluation.bench.replies import RepliesWork, assistant_cues, sgd_cues
from llmdialog.evaluation.bench.setting import Setting, StudyName, shown
from llmdialog.evaluation.bench.sweep import DATA_SETS, Section, Sweep
from llmdialog.evaluation.bench.tracking import DatasetWork, SimulatedWork, TestsWork
from llmdialog.evaluation.bench.trial import Work
from llmdialog.ontology.loader import load_assistant
from llmdialog.testing.cases import default_files

Status = Literal["measured", "equivalent", "unsupported", "failed"]
_CONVERSATIONS, _REPLIES, _BATCHES = 20, 60, 10  # where no limit is given
_MOST_MESSAGES = 20_000
# A reply that falls back is still right, so more of those are a fair price for variety.
_MARGINS: dict[StudyName, float] = {"tracking": 0.02, "replies": 0.1, "load": 0}


@dataclass(eq=False, kw_only=True)
class Cell:
    name: str
    setting: Setting
    seeds: tuple[int | None, ...]  # greedy decoding needs none
    key: str
    status: Status = "measured"
    reason: str = ""


@dataclass(eq=False, kw_only=True)
class Study:
    name: StudyName
    work: Work
    cells: list[Cell]  # the baseline first
    varied: list[str]
    margin: float
    _items: list[str] = field(init=False)

    def __post_init__(self) -> None:
        self._items = [digest(item.name, item.identity) for item in self.work.items]

    @property
    def live(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.status == "measured"]

    def trial_key(self, cell: Cell, seed: int | None, index: int) -> str:
        return f"{cell.key}-{seed}-{self._items[index]}"

    def trials(self, cell: Cell) -> Iterator[tuple[str, int]]:
        """The key and the size of each."""
        for seed, (index, item) in product(cell.seeds, enumerate(self.work.items)):
            yield self.trial_key(cell, seed, index), item.size


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def plan(sweep: Sweep) -> list[Study]:
    studies, product_id, weights = [], product_identity(), cache(_weights)
    for name, section in sweep.sections.items():
        cells = list(_cells(sweep, section))
        for cell in cells:
            options = cell.setting.options
            cell.key = digest(name, cell.setting.knobs(), options.base_url, weights(options), product_id)
        work = _work(sweep, name, section, max(cell.setting.concurrency for cell in cells))
        if len(work.items) < 2:
            raise UsageError(f"{name} needs at least two {work.unit}, and has {len(work.items)}")
        if (wanted := max(cell.setting.examples for cell in cells)) > work.examples:
            raise UsageError(
                f"examples={wanted} needs that many labelled dialogues, and there are {work.examples}."
                " Give a data set's with `pool` or --examples."
            )
        margin = _MARGINS[name] if section.margin is None else section.margin
        varied = list(dict.fromkeys(knob for axes in section.grid for knob in axes))
        studies.append(Study(name=name, work=work, cells=cells, varied=varied, margin=margin))
    return studies


def _cells(sweep: Sweep, section: Section) -> Iterator[Cell]:
    baseline = Setting(options=sweep.engine).with_knobs(section.baseline)
    points = [dict(zip(axes, p, strict=True)) for axes in section.grid for p in product(*axes.values())]
    names, first, base = set(), dict[str, str](), baseline.knobs()
    for point in [{}, *points]:
        asked = baseline.with_knobs(point)
        changes = {name: value for name, value in asked.knobs().items() if value != base[name]}
        name = " ".join(f"{knob}={shown(changes[knob])}" for knob in point if knob in changes) or "baseline"
        if name in names:
            continue
        names.add(name)
        setting = asked.canonical()
        seeds = tuple(range(sweep.seed, sweep.seed + sweep.seeds)) if setting.sampled else (None,)
        cell = Cell(name=name, setting=setting, seeds=seeds, key="")
        if (twin := first.setdefault(repr(setting), name)) != name:
            cell.status, cell.reason = "equivalent", f"the same as {twin}"
        yield cell


def _weights(options: EngineOptions) -> object:
    """An adapter that has been trained again has the same name."""
    with suppress(UsageError):  # opening the engine will say what is wrong
        if not options.base_url:
            model = resolve_model(options)
            file = model.adapter and (model.adapter / ADAPTER_WEIGHTS).stat()
            return model.name, file and (file.st_size, file.st_mtime_ns)
    return None


def _work(sweep: Sweep, study: StudyName, section: Section, concurrency: int) -> Work:
    limit, now = section.limit, sweep.now
    if section.work in DATA_SETS:
        if not section.data:
            raise UsageError(f"say where the {section.work} dialogues are, with --data PATH or `data`")
        count = limit or (_REPLIES if study == "replies" else _CONVERSATIONS)
        dataset = load_dataset(
            str(section.work), section.data, examples=section.pool, sample=count, unseen=section.unseen
        )
        source = f"{'SGD' if section.work == 'sgd' else 'MultiWOZ'} ({section.data.name})"
        if study == "replies":
            return RepliesWork(sgd_cues(dataset, section.data), count, f"system turns of {source}")
        return DatasetWork(dataset, f"a fixed random sample of {source}")
    assistant = load_assistant(sweep.assistant)
    if study == "replies":
        cues = assistant_cues(assistant, now.date())
        return RepliesWork(cues, limit or _REPLIES, f"the reply templates of {assistant.name}")
    if study == "load":
        if (limit or _BATCHES) * concurrency > _MOST_MESSAGES:
            raise UsageError(f"load can send at most {_MOST_MESSAGES:,} messages a setting: lower its limit")
        return LoadWork(assistant, limit or _BATCHES, max(concurrency, 2), now, sweep.seed)
    files = section.files or default_files(assistant)
    if section.work == "tests" or (files and not section.work):
        return TestsWork(assistant, files, limit, now)
    return SimulatedWork(assistant, limit or _CONVERSATIONS, now, sweep.seed)
