"""One model call a turn: evidence, prompt, SQL, checked changes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Protocol

from llmdialog.engines.base import Engine, Message, Request
from llmdialog.engines.decoding import Decoding
from llmdialog.errors import EngineError
from llmdialog.ontology.model import Assistant
from llmdialog.recognisers.words import stems
from llmdialog.templating import environment
from llmdialog.understanding.changes import Understanding, resolve
from llmdialog.understanding.context import Context
from llmdialog.understanding.demonstrations import Demonstrations, Example
from llmdialog.understanding.evidence import Evidence, gather
from llmdialog.understanding.grammar import grammar
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.prompt import tables_prompt, turn_prompt
from llmdialog.understanding.shortlist import Shortlist
from llmdialog.understanding.sql import SqlReader
from llmdialog.understanding.statements import Assign
from llmdialog.understanding.values import Reader

_MOST_TOKENS = 256


class Tracker(Protocol):
    def track(self, context: Context, message: str) -> Understanding: ...


class SqlTracker:
    """`constrain=False` decodes without the grammar, and `shortcut=False` asks the model every time."""

    def __init__(
        self,
        assistant: Assistant,
        engine: Engine,
        decoding: Decoding | None = None,
        *,
        examples: Sequence[Example] = (),
        constrain: bool = True,
        shortcut: bool = True,
    ) -> None:
        self.assistant, self.engine, self.decoding = assistant, engine, decoding or Decoding()
        engine.check(self.decoding)
        self.lexicon = Lexicon(assistant.slots())
        self._shortlist = Shortlist(assistant, self.lexicon)
        self._sql = SqlReader(assistant)
        self._demonstrations = Demonstrations(assistant, self.lexicon, examples)
        self._constrain = constrain and engine.constrains and self.decoding.beam_size == 1
        self._shortcut = shortcut
        self._fixed = lru_cache(64)(self._prefix_and_grammar)

    def track(self, context: Context, message: str) -> Understanding:
        tables = self._shortlist.tables(context, message)
        slots = [slot for name in tables for slot in self.assistant.domains[name].slots.values()]
        evidence = gather(message, slots, self.lexicon, context)
        reader = Reader(self.assistant, self.lexicon, context, message)
        if self._shortcut and context.asks and self._is_bare_answer(context, message, evidence):
            answer = resolve([Assign(context.asks, evidence[0].words)], reader, evidence)
            return replace(answer, tables=context.tables)
        turn = turn_prompt(self.assistant, context, message, evidence)
        completion = self.engine.complete(self._request(tables, turn, context, evidence))
        if completion.truncated and not completion.text.strip():
            raise EngineError("the model's answer was cut short: the prompt fills its context")
        parsed = self._sql.parse(completion.text, completion.tokens)
        if completion.truncated:
            parsed.statements, parsed.errors = [], ["the answer was cut short"]
        understanding = resolve(parsed.statements, reader, evidence)
        return replace(
            understanding,
            tables=tables,
            prompt=turn,
            sql=completion.text,
            errors=parsed.errors,
            completion=completion,
        )

    def _is_bare_answer(self, context: Context, message: str, evidence: list[Evidence]) -> bool:
        slot = context.asks
        if not slot or len(evidence) != 1 or slot not in evidence[0].slots:
            return False
        if evidence[0].words != message.strip(" .!"):
            return False
        return not slot.values or any(stems(v) == stems(message) for v in self.lexicon.read(slot, message))

    def _prefix_and_grammar(self, tables: tuple[str, ...]) -> tuple[str | list[Message], str]:
        domains = [self.assistant.domains[name] for name in tables]
        prefix = tables_prompt(self.assistant, domains)
        if self.engine.adapted:
            return prefix, grammar(domains)
        instructions = environment(self.assistant.prompts).get_template("instructions.jinja")
        system: Message = {"role": "system", "content": instructions.render(tables=prefix).strip()}
        return [system, *self._demonstrations.fixed(domains)], grammar(domains)

    def _request(
        self, tables: tuple[str, ...], turn: str, context: Context, evidence: list[Evidence]
    ) -> Request:
        prefix, rules = self._fixed(tables)
        prompt: str | list[Message]
        if isinstance(prefix, str):
            prompt = prefix + turn
        else:
            prompt = [
                *prefix,
                *self._demonstrations.like(context, evidence),
                {"role": "user", "content": turn},
            ]
        return Request(
            prompt=prompt,
            prefix=prefix,
            decoding=self.decoding,
            max_tokens=_MOST_TOKENS,
            grammar=rules if self._constrain else None,
            logprobs=self.decoding.beam_size == 1,
            cache_key=f"track:{self.assistant.name}",
        )
