"""An assistant checked as a whole: its file, and the code, documents, prompts and tests that go with it."""

import inspect
from collections.abc import Collection, Iterator
from pathlib import Path

from jinja2 import TemplateSyntaxError

from llmdialog.actions.backends import find_function
from llmdialog.errors import FileError
from llmdialog.knowledge.entries import read_passages
from llmdialog.ontology.checks import Problems
from llmdialog.ontology.doubts import warnings
from llmdialog.ontology.loader import Loaded, read_assistant
from llmdialog.ontology.model import Action, Assistant
from llmdialog.resources import PROMPTS
from llmdialog.templating import environment
from llmdialog.testing.cases import default_files, load_cases
from llmdialog.yamlfile import MOST_BYTES, Location, read_text, suggestion

_HANDOFF = ("message", "tasks", "state")


def review(source: str | Path) -> tuple[Assistant, list[str]]:
    """The assistant and its warnings. Mistakes raise FileError. This imports its Python actions."""
    loaded = read_assistant(source)
    assistant = loaded.assistant
    mistakes = [loaded.file.problem(*problem) for problem in _functions(loaded)]
    doubts = list(warnings(loaded))
    for path in sorted(assistant.prompts.glob("[!.]*")) if assistant.prompts else ():
        bundled = [each.name for each in PROMPTS.glob("*.jinja")]
        if path.name in bundled:
            mistakes += _prompt(path)
        else:
            doubts.append(f"{path}:1: warning: this replaces no prompt.{suggestion(path.name, bundled)}")
    if assistant.documents and not read_passages(assistant.documents):
        doubts.append(loaded.file.problem(["documents"], "warning: it has no text in .md or .txt files"))
    for path in dict.fromkeys([*assistant.examples, *default_files(assistant)]):
        try:
            load_cases(path, assistant)
        except FileError as error:
            # The assistant runs without its tests, but not without its examples.
            found = mistakes if path in assistant.examples else doubts
            found += error.problems
    if mistakes:
        raise FileError(*mistakes, *doubts)
    return assistant, doubts


def _prompt(path: Path) -> Iterator[str]:
    try:
        environment().from_string(read_text(path, MOST_BYTES))
    except TemplateSyntaxError as error:
        yield f"{path}:{error.lineno}: the template is not valid: {error.message}"


def _functions(loaded: Loaded) -> Problems:
    assistant, folder = loaded.assistant, loaded.file.path.parent
    if assistant.handoff:
        yield from _function(("handoff",), assistant.handoff, folder, _HANDOFF)
    for domain in assistant.domains.values():
        for intent in domain.intents.values():
            always = [name for name in intent.requires if not domain.slots[name].when]
            always += [name for name in intent.optional if domain.slots[name].default is not None]
            at = ("domains", domain.name, "intents", intent.name, "action")
            yield from _function(at, intent.action, folder, always)


def _function(at: Location, action: Action, folder: Path, given: Collection[str]) -> Problems:
    if action.kind != "python":
        return
    try:
        parameters = inspect.signature(find_function(action.target, folder)).parameters
    except Exception as error:  # whatever the owner's module raises
        yield at, f"{action.target} cannot be loaded: {type(error).__name__}: {error}"
        return
    for name, each in parameters.items():
        needed = each.default is each.empty and each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
        if needed and name not in (*given, "arguments", "idempotency_key"):
            hint = f"Give it a default, or use only: {', '.join(given)}."
            yield at, f"{action.target} needs `{name}`, which it will not always get. {hint}"
