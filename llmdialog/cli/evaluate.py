"""`llmdialog eval`."""

import json
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from llmdialog.cli.options import DecodingFlags, EngineFlags


def evaluate(
    data_set: Annotated[Literal["multiwoz", "sgd"], typer.Argument(metavar="multiwoz|sgd")],
    path: Annotated[Path, typer.Argument(help="A MultiWOZ file, or an SGD split's folder.")],
    *,
    tracker: Annotated[
        Literal["sql", "icdst", "json", "reasoning", "no-model"], typer.Option(help="Ours is sql.")
    ] = "sql",
    examples: Annotated[Path | None, typer.Option(help="Labelled dialogues in the same layout.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Score only the first dialogues.")] = None,
    sample: Annotated[int | None, typer.Option(min=1, help="Score a fixed random choice of them.")] = None,
    unseen: Annotated[bool, typer.Option("--unseen", help="SGD: single services that train lacks.")] = False,
    wording: Annotated[Path | None, typer.Option(help="SGD: an SGD-X schema.json for this split.")] = None,
    predictions: Annotated[Path | None, typer.Option(help="Save each turn here, and resume from it.")] = None,
    rescore: Annotated[Path | None, typer.Option(help="Reuse the model outputs saved in this file.")] = None,
    grammar: Annotated[bool, typer.Option(help="Constrain the sql tracker's output.")] = True,
    batch: Annotated[int | None, typer.Option(min=1, max=256, help="Dialogues to run at once.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as one object.")] = False,
    engine_flags: EngineFlags,
    decoding: DecodingFlags,
) -> None:
    """Score state tracking on a public data set. Decoding flags apply to tracking."""
    from llmdialog import evaluation
    from llmdialog.engines import open_engine
    from llmdialog.engines.models import resolve_model
    from llmdialog.evaluation.predictions import run_digest
    from llmdialog.evaluation.report import as_text, showing_progress

    options = evaluation.engine_options_for(tracker, engine_flags.options())
    tracking = decoding.resolve("tracking").tracking
    dataset = evaluation.load_dataset(
        data_set, path, examples=examples, limit=limit, sample=sample, unseen=unseen, wording=wording
    )
    replay = evaluation.Replay(rescore) if rescore else None
    needs_model = tracker != "no-model" and not replay
    adapter = resolve_model(options).adapter if needs_model and not options.base_url else None
    with (
        open_engine(options) if needs_model else nullcontext(replay) as engine,
        showing_progress(sum(len(each.turns) for each in dataset.dialogues)) as progress,
    ):
        setup = {
            "data_set": data_set,
            "tracker": tracker,
            "engine": engine.name if engine else None,
            "model": engine.model if engine else None,
            "adapted": bool(engine and engine.adapted),
            "example_dialogues": len(dataset.pool),
        }
        turns = evaluation.run_tracker(
            dataset,
            lambda assistant: evaluation.make_tracker(
                tracker,
                assistant,
                engine,
                tracking,
                examples=evaluation.examples_for(dataset, assistant),
                constrain=grammar,
            ),
            batch=batch or options.parallel or 1,
            save=predictions,
            run=run_digest(setup, tracking, grammar, files=(path, examples, wording, adapter, rescore)),
            progress=progress,
        )
    if replay:
        replay.mark_stale(turns)
    metrics = evaluation.score(turns)
    typer.echo(json.dumps(setup | asdict(metrics)) if as_json else as_text(metrics))
