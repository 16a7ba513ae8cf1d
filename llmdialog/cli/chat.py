"""`llmdialog chat`."""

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


def chat(
    assistant: AssistantArgument = "city-guide",
    *,
    as_json: Annotated[
        bool, typer.Option("--json", help="Read a message a line; print a turn record a line.")
    ] = False,
    trace: Annotated[bool, typer.Option(help="Show how each turn was understood and decided.")] = False,
    examples: ExamplesOption = None,
    store: StoreOption = None,
    now: NowOption = None,
    engine_flags: EngineFlags,
    decoding: DecodingFlags,
) -> None:
    """Talk to an assistant in the terminal."""
    from llmdialog.agent import Agent
    from llmdialog.cli.terminal import Terminal, json_lines

    engine, settings = engine_flags.options(), decoding.resolve()
    with Agent(assistant, engine=engine, settings=settings, store=store, examples=examples or ()) as agent:
        conversation = agent.conversation(now=now)
        if as_json:
            raise typer.Exit(json_lines(conversation))
        Terminal(conversation, trace=trace).run()
