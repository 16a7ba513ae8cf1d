"""The sweep file: which work to do, and which settings to do it under."""

import math
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, NaiveDatetime, ValidationError

from llmdialog.engines import EngineOptions
from llmdialog.errors import FileError, UsageError
from llmdialog.evaluation.bench.setting import KNOBS, StudyName, check_knob
from llmdialog.ontology.loader import DEFAULT_ASSISTANT
from llmdialog.yamlfile import Location, read_yaml, suggestion

DEFAULT_SWEEP = Path(__file__).with_name("default.yaml")
MOST_CELLS = 500
WorkName = Literal["tests", "simulate", "multiwoz", "sgd", "templates"]
WORK: dict[StudyName, tuple[WorkName, ...]] = {
    "tracking": ("tests", "simulate", "multiwoz", "sgd"),
    "replies": ("templates", "sgd"),
    "load": ("simulate",),
}
DATA_SETS = ("multiwoz", "sgd")

# One thing may stand for a list of one.
_Listed = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
Axis = Annotated[list[Any], _Listed, Field(min_length=1)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    work: WorkName | None = None  # by default the assistant's tests, or simulated users if it has none
    files: Annotated[list[Path], _Listed] = []
    data: Path | None = None
    pool: Path | None = None  # labelled dialogues, from which `examples` are taken
    unseen: bool = False
    limit: int | None = Field(default=None, ge=2, le=10_000)
    margin: float | None = Field(default=None, ge=0, le=1)
    baseline: dict[str, Any] = {}
    grid: Annotated[list[dict[str, Axis]], _Listed] = []  # each entry is every combination of its values


class Sweep(BaseModel):
    model_config = ConfigDict(extra="forbid")

    assistant: str = DEFAULT_ASSISTANT
    now: NaiveDatetime = datetime(2027, 3, 1, 10)  # fixed, so that a run can be resumed and repeated
    seeds: int = Field(default=3, ge=1, le=100)
    seed: int = Field(default=0, ge=0)  # the first of them
    rounds: int = Field(default=2, ge=1, le=10)  # visits to each engine, where there are several
    engine: EngineOptions = EngineOptions()
    tracking: Section | None = None
    replies: Section | None = None
    load: Section | None = None

    @property
    def sections(self) -> dict[StudyName, Section]:
        return {name: section for name in KNOBS if (section := getattr(self, name)) is not None}

    def problems(self) -> Iterator[tuple[Location, str]]:
        if not self.sections:
            yield (), f"a sweep needs at least one of: {', '.join(KNOBS)}"
        for study, section in self.sections.items():
            yield from (((study, *location), cause) for location, cause in _problems(study, section))


def load_sweep(path: Path = DEFAULT_SWEEP) -> Sweep:
    file = read_yaml(path)
    try:
        sweep = Sweep.model_validate(file.data or {})
    except ValidationError as error:
        raise FileError(*(file.problem(each["loc"], _cause(each)) for each in error.errors())) from None
    if problems := [file.problem(_as_written(file.data, at), cause) for at, cause in sweep.problems()]:
        raise FileError(*dict.fromkeys(problems))
    if (path.parent / sweep.assistant).exists():
        sweep.assistant = str(path.parent / sweep.assistant)
    for section in sweep.sections.values():
        section.files = [path.parent / each for each in section.files]
        section.data, section.pool = (each and path.parent / each for each in (section.data, section.pool))
    return sweep


def _problems(study: StudyName, section: Section) -> Iterator[tuple[Location, str]]:
    if section.work and section.work not in WORK[study]:
        yield ("work",), f"the work for {study} is one of: {', '.join(WORK[study])}"
    uses = {
        "files": study == "tracking" and section.work in (None, "tests"),
        "data": section.work in DATA_SETS,
        "pool": study == "tracking" and section.work in DATA_SETS,
        "unseen": section.work == "sgd",
    }
    for key in (key for key, used in uses.items() if getattr(section, key) and not used):
        yield (key,), f"{study} has no use for `{key}` with this work"
    if sum(math.prod(map(len, axes.values())) for axes in section.grid) > MOST_CELLS:
        yield ("grid",), f"a grid can have at most {MOST_CELLS} cells"
        return
    knobs: list[tuple[Location, str, Any]] = [(("baseline", k), k, v) for k, v in section.baseline.items()]
    for i, axes in enumerate(section.grid):
        knobs += [(("grid", i, name), name, value) for name, values in axes.items() for value in values]
    for location, name, value in knobs:
        try:
            check_knob(study, name, value)
        except UsageError as error:
            yield location, str(error)


def _as_written(data: Any, location: Location) -> Location:
    """A grid that is one mapping has no index in the file."""
    single = location[1:2] == ("grid",) and isinstance(data[location[0]]["grid"], dict)
    return (*location[:2], *location[3:]) if single else location


def _cause(error: Any) -> str:
    location = error["loc"]
    name = ".".join(map(str, location)) or "the file"
    if error["type"] == "extra_forbidden":
        model = Sweep if len(location) == 1 else EngineOptions if location[0] == "engine" else Section
        return f"{name} is unknown.{suggestion(str(location[-1]), model.model_fields)}"
    if error["type"] in ("model_type", "dict_type"):
        return f"{name} should hold `name: value` lines"
    return f"{name}: {error['msg'].removeprefix('Input ')}"
