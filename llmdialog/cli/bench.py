"""`llmdialog bench`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from llmdialog.cli.options import DecodingFlags, EngineFlags, NowOption


def _sweep(text: str, **extra: Any) -> Any:
    return typer.Option(help=text, rich_help_panel="Sweep (these override the file)", **extra)


def bench(
    sweep: Annotated[
        Path | None, typer.Argument(help="A sweep file. By default, one of five minutes.")
    ] = None,
    *,
    out: Annotated[Path, typer.Option(help="The folder for the results. A run resumes from it.")] = Path(
        "bench-results"
    ),
    fresh: Annotated[bool, typer.Option("--fresh", help="Discard the trials that the folder holds.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the settings, and run nothing.")] = False,
    assistant: Annotated[str | None, _sweep("A bundled name, a YAML file or a folder.")] = None,
    study: Annotated[list[str] | None, _sweep("Only tracking, replies or load; repeat it for more.")] = None,
    work: Annotated[Literal["tests", "simulate", "multiwoz", "sgd", "templates"] | None, _sweep("")] = None,
    data: Annotated[Path | None, _sweep("A MultiWOZ file, or an SGD split's folder.")] = None,
    examples: Annotated[Path | None, _sweep("Labelled dialogues, for the `examples` setting.")] = None,
    limit: Annotated[int | None, _sweep("Conversations, replies or batches.", min=2, max=10_000)] = None,
    vary: Annotated[list[str] | None, _sweep("Such as top_p=0.8,0.95. Several make a grid.")] = None,
    seeds: Annotated[int | None, _sweep("Seeds for each sampled setting.", min=1, max=100)] = None,
    now: NowOption = None,
    engine_flags: EngineFlags,
    decoding: DecodingFlags,
) -> None:
    """Compare decoding settings on a dialogue task, and recommend one. Other flags set the baseline."""
    from llmdialog.engines import open_engine
    from llmdialog.evaluation.bench import Journal, analyse, load_sweep, plan, run, terminal, write_results
    from llmdialog.evaluation.bench.amendments import amended
    from llmdialog.evaluation.bench.files import SETTINGS
    from llmdialog.evaluation.bench.runner import remaining

    chosen = amended(
        load_sweep(sweep) if sweep else load_sweep(),
        studies=study or (),
        vary=vary or (),
        overall={"assistant": assistant, "now": now, "seeds": seeds, "seed": decoding.seed},
        for_studies={"work": work, "data": data, "pool": examples, "limit": limit},
        options=engine_flags.options(),
        settings_for=decoding.resolve,
    )
    studies, console = plan(chosen), terminal.plain_console()
    if dry_run:
        return terminal.show_plan(studies, console)
    with Journal(out, fresh=fresh) as journal:
        keys = [key for each in studies for cell in each.live for key, _ in each.trials(cell)]
        if kept := sum(key in journal.trials for key in keys):
            typer.echo(f"{out} already holds {kept} of these trials. --fresh runs them again.", err=True)
        try:
            with terminal.showing_progress(lambda: remaining(studies, journal)) as progress:
                run(studies, journal, open_engine, rounds=chosen.rounds, progress=progress)
        except KeyboardInterrupt:
            typer.echo("Stopped. Run the same command, without --fresh, to go on from here.", err=True)
            raise typer.Exit(130) from None
        results = analyse(chosen, studies, journal)
        write_results(results, out)
    terminal.show_results(results, console)
    typer.echo(f"\nUse it:  llmdialog chat --settings {out / SETTINGS}\nReport:  {out / 'report.html'}")
    raise typer.Exit(1 if any(cell.status == "failed" for each in studies for cell in each.cells) else 0)
