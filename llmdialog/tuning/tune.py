"""Fit an adapter: to one assistant, with a score before and after; or the general one."""

import hashlib
import json
import logging
from dataclasses import replace
from pathlib import Path
from typing import Any

from llmdialog.engines import EngineOptions, open_engine
from llmdialog.engines.models import ADAPTER_CONFIG, read_json, resolve_model
from llmdialog.errors import FileError, UsageError
from llmdialog.ontology.model import Assistant
from llmdialog.tuning import corpus
from llmdialog.tuning.material import Material
from llmdialog.tuning.trainer import STATE, TrainOptions, train
from llmdialog.understanding.belief import CONFIRM
from llmdialog.understanding.changes import Understanding, resolve
from llmdialog.understanding.context import Context
from llmdialog.understanding.evidence import gather
from llmdialog.understanding.scorer import values_set
from llmdialog.understanding.statements import Act
from llmdialog.understanding.tracker import SqlTracker
from llmdialog.understanding.values import Reader

log = logging.getLogger(__name__)

REPORT = "tuning.json"
_GENERAL_DATA = ("sgd/train/schema.json", "nlu/snips/train/seq.in", "nlu/clinc150/data_full.json")


def tune(material: Material, out: Path, options: TrainOptions, engine: EngineOptions) -> dict[str, Any]:
    """Gives the report, which is also kept in `out`. `engine` names the start, and runs the scoring."""
    options = _starting_from(engine, out, options)
    if not material.packs or not material.held_back:
        raise UsageError("there is too little to learn from: give more conversations, or generate some turns")
    turns = [(each.context.said, each.message, each.statements) for each in material.held_back]
    digest = hashlib.sha256(repr((turns, options.base_model, options.start_from)).encode()).hexdigest()[:12]
    report = read_json(out / REPORT) if (out / REPORT).exists() else {}
    if report.get("digest") != digest:
        log.info("scoring %d held-back turns before tuning", len(turns))
        report = {
            "digest": digest,
            "held_back_turns": len(turns),
            "held_back_is_generated": material.held_back_is_generated,
            "before": turn_accuracy(material, engine),
        }
        _write(out, report)
    log.info("before: %.1f%% right; training on %d packs", 100 * report["before"], len(material.packs))
    progress = train(material.packs, out, options)
    log.info("scoring the held-back turns again")
    after = turn_accuracy(material, engine.model_copy(update={"adapter": str(out)}))
    report |= {"after": after, "turns_learnt": progress.turns, "training_seconds": round(progress.seconds)}
    _write(out, report)
    return report


def tune_general(data: Path, packs: int, out: Path, options: TrainOptions, engine: EngineOptions) -> None:
    options = _starting_from(engine, out, options)
    if missing := [name for name in _GENERAL_DATA if not (data / name).is_file()]:
        raise UsageError(f"{data} has no {missing[0]}: see docs/tuning.md for its layout")
    log.info("generating %d packs", packs)
    train(corpus.training_packs(data, packs, options.seed), out, options, corpus.validation_packs())


def turn_accuracy(material: Material, options: EngineOptions) -> float:
    """The share of held-back turns that, from their labelled context, come out as labelled."""
    assistant, right = material.assistant, 0
    with open_engine(options) as engine:
        tracker = SqlTracker(assistant, engine)
        for example in material.held_back:
            context, message = example.context, example.message
            evidence = gather(message, assistant.slots(), tracker.lexicon, context)
            reader = Reader(assistant, tracker.lexicon, context, message)
            meant = resolve(list(example.statements), reader, evidence)
            heard = tracker.track(context, message)
            right += _effect(heard, assistant, context) == _effect(meant, assistant, context)
    return right / len(material.held_back)


def _effect(heard: Understanding, assistant: Assistant, context: Context) -> object:
    """The values that change, and the acts that run or drop a task."""
    values = {
        slot: str(change.value).casefold()
        for slot, change in values_set(heard, assistant, context).items()
        if change.probability >= CONFIRM and change.value != context.value(slot)
    }
    return values, heard.calls.keys() & {Act.CANCEL, Act.HUMAN, *([Act.YES] if context.confirming else [])}


def _starting_from(engine: EngineOptions, out: Path, options: TrainOptions) -> TrainOptions:
    ours = (out / REPORT).exists() or (out / STATE).exists()
    if out.exists() and not ours and (not out.is_dir() or any(out.iterdir())):
        raise UsageError(f"{out} is neither empty nor the output of an earlier run")
    model = resolve_model(engine)
    if model.is_gguf:
        raise UsageError("a .gguf file cannot be tuned: name its safetensors model")
    if not model.adapter:
        return replace(options, base_model=model.name)
    config = read_json(model.adapter / ADAPTER_CONFIG)
    return replace(
        options, base_model=model.name, start_from=model.adapter, rank=config["r"], alpha=config["lora_alpha"]
    )


def _write(out: Path, report: dict[str, Any]) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
        (out / REPORT).write_text(json.dumps(report, indent=2) + "\n")
    except OSError as error:
        raise FileError(f"{out}: {error.strerror}") from None
