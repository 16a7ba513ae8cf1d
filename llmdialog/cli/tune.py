"""`llmdialog tune`."""

import logging
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from llmdialog.errors import UsageError

if TYPE_CHECKING:
    from llmdialog.tuning.material import Material

_GENERATED = 1000


def _training(text: str, **limits: Any) -> Any:
    return typer.Option(help=text, rich_help_panel="Training", **limits)


def tune(
    assistant: Annotated[
        str | None, typer.Argument(help="A bundled name, a YAML file, or a folder.", metavar="ASSISTANT")
    ] = None,
    *,
    out: Annotated[Path, typer.Option(help="The adapter's folder. A stopped run goes on from it.")],
    examples: Annotated[
        list[Path] | None, typer.Option(help="Conversation tests to learn from. By default, its own.")
    ] = None,
    multiwoz: Annotated[Path | None, typer.Option(help="Tune on this MultiWOZ file instead.")] = None,
    general: Annotated[Path | None, typer.Option(help="Train the general adapter from this data.")] = None,
    model: Annotated[str | None, typer.Option(help="The base model: a Hub id or a folder.")] = None,
    adapter: Annotated[str | None, typer.Option(help="The adapter to start from, or `none`.")] = None,
    engine: Annotated[
        Literal["llamacpp", "vllm", "transformers"] | None, typer.Option(help="For the two scores.")
    ] = None,
    generate: Annotated[
        int | None, _training(f"Turns to make from the ontology; {_GENERATED} by default.", min=0, max=10**6)
    ] = None,
    packs: Annotated[int, _training("With --general: packs of about 20 turns.", min=1, max=10**5)] = 1600,
    minutes: Annotated[float | None, _training("Train for this long.")] = None,
    epochs: Annotated[int | None, _training("By default one, or as many as fit in --minutes.")] = None,
    learning_rate: Annotated[float | None, _training("By default 3e-4, or 7e-4 with --general.")] = None,
    seed: Annotated[int, _training("")] = 0,
) -> None:
    """Fit a small model to an assistant. Use the result with --adapter."""
    if sum(source is not None for source in (assistant, multiwoz, general)) != 1:
        raise UsageError("name one of: an ASSISTANT, --multiwoz FILE or --general DATA")
    if (examples and not assistant) or (generate is not None and general):
        raise UsageError("--examples is only for an ASSISTANT, and --generate is not for --general")
    if not all(map(find_spec, ["torch", "transformers", "faker"])):
        raise UsageError("tune needs an extra: pip install 'llmdialog[tune]'")
    from llmdialog.engines import EngineOptions
    from llmdialog.tuning import tune as tuning
    from llmdialog.tuning.trainer import TrainOptions

    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("llmdialog.tuning").setLevel(logging.INFO)
    start = EngineOptions(model=model, adapter=adapter, engine=engine)
    rate = (7e-4 if general else 3e-4) if learning_rate is None else learning_rate
    options = TrainOptions(
        learning_rate=rate, minutes=minutes, epochs=epochs, seed=seed, checkpoint_minutes=3
    )
    if general:
        tuning.tune_general(general, packs, out, options, start)
    else:
        report = tuning.tune(_material(assistant, examples, multiwoz, generate, seed), out, options, start)
        kind = "generated turns, which flatter it" if report["held_back_is_generated"] else "labelled turns"
        typer.echo(f"Held back: {report['held_back_turns']} {kind}")
        typer.echo(f"Right before tuning: {report['before']:.1%}\nRight after tuning: {report['after']:.1%}")
    typer.echo(f"Use it with --adapter {out}")


def _material(
    name: str | None, files: list[Path] | None, multiwoz: Path | None, generate: int | None, seed: int
) -> "Material":
    from llmdialog.evaluation.examples import examples_of
    from llmdialog.evaluation.loading import load_multiwoz_pool
    from llmdialog.ontology.loader import load_assistant
    from llmdialog.testing.cases import default_files
    from llmdialog.tuning.conversations import read_conversations
    from llmdialog.tuning.material import material

    if multiwoz:
        data = load_multiwoz_pool(multiwoz)
        dialogues = [list(examples_of(dialogue, data.conventions)) for dialogue in data.pool]
        return material(data.pool[0].assistant, dialogues, generate=generate or 0, seed=seed)
    assistant = load_assistant(name or "")
    conversations = read_conversations(assistant, files or default_files(assistant))
    return material(
        assistant, conversations, generate=_GENERATED if generate is None else generate, seed=seed
    )
