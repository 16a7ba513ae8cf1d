"""What the prompted baselines share. They get our value readers and checks, so only the method differs."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from llmdialog.engines import Decoding, Engine, Request
from llmdialog.evaluation.follower import Recalled
from llmdialog.evaluation.labels import is_said, label_of, normalised
from llmdialog.ontology.model import DONTCARE, Assistant, Slot, Value, sql_name
from llmdialog.templating import environment, prompt_text
from llmdialog.understanding.changes import Understanding, resolve
from llmdialog.understanding.context import Context
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.evidence import gather
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.scorer import values_set
from llmdialog.understanding.sql import Parsed
from llmdialog.understanding.statements import Assign, Keyword
from llmdialog.understanding.values import Reader

_MOST_LISTED = 13
_MOST_TURNS = 20
_UNSET = ("", "none", "null", "unknown")


class PromptedTracker(ABC):
    def __init__(
        self,
        assistant: Assistant,
        engine: Engine,
        decoding: Decoding | None = None,
        *,
        examples: Sequence[Example] = (),
        constrain: bool = True,
    ) -> None:
        self.assistant, self.engine, self.decoding = assistant, engine, decoding or Decoding()
        engine.check(self.decoding)
        self.examples, self.lexicon = examples, Lexicon(assistant.slots())
        self.constrain = constrain and engine.constrains and self.decoding.beam_size == 1
        self.slots = {(sql_name(slot.domain), sql_name(slot.name)): slot for slot in assistant.slots()}

    @abstractmethod
    def request(self, context: Context, message: str) -> Request: ...

    @abstractmethod
    def parse(self, text: str, context: Context) -> Parsed: ...

    def track(self, context: Context, message: str) -> Understanding:
        request = self.request(context, message)
        key = f"{type(self).__name__}:{self.assistant.name}"
        completion = self.engine.complete(replace(request, decoding=self.decoding, cache_key=key))
        parsed = self.parse(completion.text, context)
        # They restate values from anywhere in the conversation, so all of it counts as support.
        earlier = [text for turn in history_of(context) for text in turn]
        earlier += [written(slot, value) for slot, value in self.held(context).items()]
        text = " ".join([context.said, *earlier])
        given = [str(each.operand) for each in parsed.statements if isinstance(each, Assign)]
        recalling = replace(context, said=" ; ".join(words for words in given if is_said([words], text)))
        evidence = gather(message, self.assistant.slots(), self.lexicon, context)
        heard = resolve(parsed.statements, Reader(self.assistant, self.lexicon, recalling, message), evidence)
        prompt = request.prompt if isinstance(request.prompt, str) else request.prompt[-1]["content"]
        return replace(heard, prompt=prompt, sql=completion.text, errors=parsed.errors, completion=completion)

    def render(self, name: str, **values: Any) -> str:
        return environment(self.assistant.prompts).get_template(f"baselines/{name}.jinja").render(**values)

    def held(self, context: Context) -> dict[Slot, Value]:
        return {slot: value for slot in self.slots.values() if (value := context.value(slot)) is not None}

    def meant(self, example: Example) -> dict[Slot, Value | None]:
        reader = Reader(self.assistant, self.lexicon, example.context, example.message)
        evidence = gather(example.message, self.assistant.slots(), self.lexicon, example.context)
        changes = values_set(
            resolve(list(example.statements), reader, evidence), self.assistant, reader.context
        )
        return {slot: change.value for slot, change in changes.items()}

    def assigns(self, slot: Slot, given: object, context: Context) -> Iterator[Assign]:
        """Nothing for a value that is only restated, or left blank."""
        held = context.value(slot)
        items = given if isinstance(given, list) else [given]
        if slot.type == "list" and isinstance(held, list) and isinstance(given, list):
            yield from (Assign(slot, item, "<>") for item in held if item not in items)
        for item in items:
            words = label_of(slot, item) if isinstance(item, str | int | float) else ""
            if words.casefold() in _UNSET:
                continue
            if held is None or normalised(words) != normalised(written(slot, held)):
                yield Assign(slot, Keyword.ANY if normalised(words) == DONTCARE else words)

    @cached_property
    def tables(self) -> list[dict[str, Any]]:
        return [
            {
                "name": sql_name(domain.name),
                "description": prompt_text(domain.description),
                "intents": [
                    {"name": sql_name(intent.name), "description": prompt_text(intent.description)}
                    for intent in domain.intents.values()
                ],
                "columns": [_column(slot) for slot in domain.slots.values()],
            }
            for domain in self.assistant.domains.values()
        ]


def _column(slot: Slot) -> dict[str, Any]:
    values = [prompt_text(value) for value in slot.values[: _MOST_LISTED + 1]]
    listed = len(values) <= _MOST_LISTED
    return {
        "name": sql_name(slot.name),
        "type": slot.type,
        "description": prompt_text(slot.description),
        "allowed": ["yes", "no"] if slot.type == "boolean" else values if listed else [],
        "samples": [] if listed else values[:3],
    }


def written(slot: Slot, value: Value | None) -> str:
    return "NULL" if value is None else prompt_text(label_of(slot, value))


def history_of(context: Context) -> tuple[tuple[str, str], ...]:
    """A data set's dialogue has one. An assistant keeps only the state."""
    return context.history[-_MOST_TURNS:] if isinstance(context, Recalled) else ()
