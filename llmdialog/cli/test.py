"""`llmdialog test`."""

from pathlib import Path
from typing import Annotated

import typer

from llmdialog.cli.options import (
    AssistantArgument,
    DecodingFlags,
    EngineFlags,
    ExamplesOption,
    NowOption,
    StoreOption,
)
from llmdialog.errors import UsageError


def test(
    assistant: AssistantArgument = "city-guide",
    files: Annotated[
        list[Path] | None, typer.Argument(help="By default, tests.yaml beside the assistant.")
    ] = None,
    *,
    only: Annotated[str, typer.Option("--only", "-k", help="Run the tests whose names contain this.")] = "",
    junit: Annotated[Path | None, typer.Option(help="Also write JUnit XML to this file.")] = None,
    examples: ExamplesOption = None,
    store: StoreOption = None,
    now: NowOption = None,
    engine_flags: EngineFlags,
    decoding: DecodingFlags,
) -> None:
    """Run conversation tests. Unless a store is named, each starts with no records and keeps none."""
    from llmdialog.agent import Agent
    from llmdialog.engines import open_engine
    from llmdialog.ontology.loader import load_assistant
    from llmdialog.store import IN_MEMORY
    from llmdialog.testing.cases import default_files, load_cases
    from llmdialog.testing.runner import junit_xml, run_case

    loaded, settings = load_assistant(assistant), decoding.resolve()
    cases = [
        case
        for path in files or default_files(loaded)
        for case in load_cases(path, loaded)
        if only in case.name
    ]
    if not cases:
        raise UsageError(f"there are no tests to run for {loaded.path}")
    results = []
    with (
        open_engine(engine_flags.options()) as engine,
        Agent(loaded, engine=engine, settings=settings, store=IN_MEMORY, examples=examples or ()) as shared,
    ):
        for case in cases:
            with shared.with_store(store or IN_MEMORY) as agent:
                results.append(result := run_case(agent, case, now))
            typer.secho("pass" if result.passed else "FAIL", fg="green" if result.passed else "red", nl=False)
            typer.echo(f"  {case.name}")
            if not result.passed:
                typer.echo("".join(f"      {line}\n" for line in result.report().splitlines()))
    failed = sum(not result.passed for result in results)
    typer.echo(f"{len(results) - failed} passed, {failed} failed")
    if junit:
        junit.parent.mkdir(parents=True, exist_ok=True)
        junit.write_bytes(junit_xml(loaded.name, results))
    raise typer.Exit(1 if failed else 0)
