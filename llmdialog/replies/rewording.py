"""The model's rewording of a delexicalised template, kept only if it says the same."""

from dataclasses import dataclass, replace
from functools import lru_cache

from jinja2 import Template

from llmdialog.engines.base import Completion, Engine, Message, Request
from llmdialog.engines.decoding import Decoding
from llmdialog.errors import EngineError
from llmdialog.ontology.model import Assistant
from llmdialog.replies.faithful import is_faithful
from llmdialog.templating import environment, prompt_text

_SHOTS = (
    ("ask", "Which day?", "Which day would you like?"),
    ("offer", "I found {count} shops: {rows}.", "There are {count} shops: {rows}."),
    ("anything_else", "Is there anything else I can help with?", "Can I help you with anything else?"),
)


@dataclass(frozen=True)
class Rewording:
    template: str
    draft: str  # what the model wrote
    faithful: bool
    completion: Completion | None  # None if it was remembered, or the engine failed

    @property
    def text(self) -> str:
        return self.draft if self.faithful else self.template


class Rewriter:
    def __init__(self, assistant: Assistant, engine: Engine, decoding: Decoding) -> None:
        engine.check(decoding)
        self._engine, self._decoding = engine, decoding
        self._prompt = environment(assistant.prompts).get_template("reword.jinja")
        self._remembered: dict[tuple[str, str], Rewording] = {}

    def reword(self, act: str, template: str) -> Rewording:
        """Greedy decoding always gives the same words, and templates are few, so those are remembered."""
        if known := self._remembered.get((act, template)):
            return known
        try:
            rewording = self.generate([act], template)
        except EngineError:
            return Rewording(template, "", False, None)  # an action may have run, so the turn must go on
        if self._decoding.temperature == 0:
            self._remembered[act, template] = replace(rewording, completion=None)
        return rewording

    def generate(self, acts: list[str], template: str) -> Rewording:
        prompt: str | list[Message] = self._prompt.render(acts=acts, reply=prompt_text(template))
        if not self._engine.adapted:
            prompt = [*_shots(self._prompt), {"role": "user", "content": str(prompt)}]
        request = Request(
            prompt=prompt, decoding=self._decoding, max_tokens=24 + len(template) // 2, cache_key="reword"
        )
        completion = self._engine.complete(request)
        draft = completion.text.strip()
        return Rewording(
            template, draft, not completion.truncated and is_faithful(template, draft), completion
        )


@lru_cache(16)
def _shots(prompt: Template) -> list[Message]:
    messages: list[Message] = []
    for act, template, reworded in _SHOTS:
        messages.append({"role": "user", "content": prompt.render(acts=[act], reply=template)})
        messages.append({"role": "assistant", "content": reworded})
    return messages
