"""What the command line changes in a sweep."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from llmdialog.engines import EngineOptions, Settings
from llmdialog.errors import UsageError
from llmdialog.evaluation.bench.setting import KNOBS, StudyName
from llmdialog.evaluation.bench.sweep import DATA_SETS, WORK, Section, Sweep
from llmdialog.yamlfile import suggestion


def amended(
    sweep: Sweep,
    *,
    studies: Sequence[str] = (),
    vary: Sequence[str] = (),
    overall: dict[str, Any],
    for_studies: dict[str, Any],
    options: EngineOptions,
    settings_for: Callable[[Literal["tracking", "replies"]], Settings],
) -> Sweep:
    """`overall` and `for_studies` hold keys of the file. In them, None is a flag that was not given."""
    axes = dict(map(_axis, vary))
    given = {key: value for key, value in for_studies.items() if value is not None}
    engine = options.model_dump(exclude_unset=True)
    chosen, sections = _chosen(sweep, studies, axes, given.get("work")), {}
    settings = settings_for("replies" if "replies" in chosen else "tracking")
    for study in chosen:
        section = sweep.sections.get(study) or Section()
        if given.get("work", section.work) != section.work:
            section = section.model_copy(update={"files": [], "data": None, "pool": None, "unseen": False})
        work = given.get("work", section.work)
        unused = {"data", "pool"} if work not in DATA_SETS else set() if study == "tracking" else {"pool"}
        decoding = (settings.replies if study == "replies" else settings.tracking).changed()
        decoding.pop("seed", None)
        baseline = {name: v for name, v in section.baseline.items() if name not in engine} | decoding
        update = {key: value for key, value in given.items() if key not in unused} | {"baseline": baseline}
        sections[study] = section.model_copy(update=update | ({"grid": [axes]} if axes else {}))
    for key in given.keys() & {"data", "pool"}:
        if not any(getattr(section, key) == given[key] for section in sections.values()):
            raise UsageError("--data and --examples go with --work multiwoz or --work sgd")
    update = {key: value for key, value in overall.items() if value is not None}
    update |= {str(name): sections.get(name) for name in KNOBS}
    update["engine"] = sweep.engine.model_copy(update=engine)
    sweep = sweep.model_copy(update=update)
    if problems := [cause for _, cause in sweep.problems()]:
        raise UsageError("\n".join(dict.fromkeys(problems)))
    return sweep


def _chosen(sweep: Sweep, asked: Sequence[str], axes: dict[str, Any], work: str | None) -> list[StudyName]:
    """Those asked for, or else the sweep's own that the other flags make sense for."""
    for name in asked:
        if name not in KNOBS:
            raise UsageError(f"there is no study '{name}'.{suggestion(name, KNOBS)}")
    if asked:
        return [name for name in KNOBS if name in asked]
    if not axes and not work:
        return list(sweep.sections)
    if "concurrency" in axes:
        return ["load"]
    fitting: list[StudyName] = [
        name
        for name in KNOBS
        if name != "load" and axes.keys() <= set(KNOBS[name]) and (not work or work in WORK[name])
    ]
    fitting = fitting or ["tracking"]  # whose check will name the setting that is wrong
    return [name for name in fitting if name in sweep.sections] or fitting[:1]


def _axis(text: str) -> tuple[str, list[Any]]:
    name, _, listed = text.partition("=")
    name, values = name.strip().replace("-", "_"), [each.strip() for each in listed.split(",")]
    if not name or not all(values):
        raise UsageError(f"--vary '{text}' should look like temperature=0.3,0.7")
    if name == "logit_bias":
        return name, [dict([each.partition(":")[::2]]) for each in values]
    return name, list(values)
