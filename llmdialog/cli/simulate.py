"""`llmdialog simulate`."""

import json
from dataclasses import asdict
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
from llmdialog.errors import FileError


def simulate(
    assistant: AssistantArgument = "city-guide",
    *,
    users: Annotated[
        int, typer.Option("--users", "-n", min=1, max=10_000, help="Conversations to hold.")
    ] = 20,
    intent: Annotated[
        list[str] | None, typer.Option(help="Only this DOMAIN.INTENT; repeat it for more.")
    ] = None,
    noise: Annotated[float, typer.Option(min=0, max=1, help="The chance of a typo, and so on.")] = 0.2,
    changes: Annotated[float, typer.Option(min=0, max=1, help="The chance of a change of mind.")] = 0.3,
    live: Annotated[bool, typer.Option("--live", help="Call back ends that change things, too.")] = False,
    require: Annotated[float, typer.Option(min=0, max=1, help="Exit 1 if task success is below this.")] = 0,
    transcripts: Annotated[
        Path | None, typer.Option(help="Write each conversation here, a JSON line.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as one object.")] = False,
    examples: ExamplesOption = None,
    store: StoreOption = None,
    now: NowOption = None,
    engine_flags: EngineFlags,
    decoding: DecodingFlags,
) -> None:
    """Let simulated users try an assistant, and show the conversations that fail. --seed picks them."""
    from rich.console import Console
    from rich.progress import track

    from llmdialog.agent import Agent
    from llmdialog.evaluation.simulation import Habits, make_users, rehearsal, run_episode, summarise
    from llmdialog.ontology.loader import load_assistant
    from llmdialog.store import IN_MEMORY

    loaded, settings, episodes = load_assistant(assistant), decoding.resolve(), []
    loaded, console = loaded if live else rehearsal(loaded), Console(stderr=True)
    crowd = make_users(
        loaded,
        range(users),
        now,
        seed=decoding.seed or 0,
        habits=Habits(noise, changes),
        intents=intent or (),
    )
    _write(transcripts, "w", "")
    options = engine_flags.options()
    with Agent(loaded, engine=options, settings=settings, store=IN_MEMORY, examples=examples or ()) as shared:
        for user in track(
            crowd, "Simulating", console=console, transient=True, disable=not console.is_terminal
        ):
            with shared.with_store(store or IN_MEMORY) as agent:
                episodes.append(episode := run_episode(agent, user))
            _write(transcripts, "a", json.dumps(episode.to_json(), ensure_ascii=False) + "\n")
    summary, failures = summarise(episodes), [each for each in episodes if each.outcome != "success"]
    if as_json:
        typer.echo(json.dumps(asdict(summary) | {"failures": [each.to_json() for each in failures]}))
    else:
        typer.echo("\n\n".join([*(each.transcript() for each in failures), summary.as_text()]))
    raise typer.Exit(1 if summary.wrong_actions or (summary.task_success or 0) < require else 0)


def _write(path: Path | None, mode: str, text: str) -> None:
    if not path:
        return
    try:
        with path.open(mode, encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
