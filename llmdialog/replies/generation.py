"""The model's own words for an answer or for small talk, where the owner has asked for them."""

import re
from collections.abc import Iterator
from contextlib import suppress

from llmdialog.dialogue.acts import SystemAct
from llmdialog.engines.base import Completion, Engine, Request
from llmdialog.engines.decoding import Decoding
from llmdialog.errors import EngineError
from llmdialog.ontology.model import Assistant
from llmdialog.replies.faithful import is_harmless, is_supported
from llmdialog.templating import environment, prompt_text

_MOST_TOKENS = 64


def generate(
    acts: list[SystemAct], message: str, assistant: Assistant, engine: Engine, decoding: Decoding
) -> Iterator[Completion]:
    """Replaces each act whose draft passes its check. Otherwise the passage or the template stands."""

    def draft(prompt: str, **fields: str) -> Completion:
        template = environment(assistant.prompts).get_template(prompt)
        content = template.render(message=prompt_text(message), **fields).strip()
        return engine.complete(
            Request(
                prompt=[{"role": "user", "content": content}],
                decoding=decoding,
                max_tokens=_MOST_TOKENS,
                stop=("\n",),
                cache_key="generate",
            )
        )

    for at, act in enumerate(acts):
        with suppress(EngineError):  # an action may have run, so the turn must go on
            if act.name == "answer" and "answers" in assistant.generate:
                yield (done := draft("answer.jinja", passage=prompt_text(act.fields["text"])))
                if not done.truncated and is_supported(act.fields["text"], done.text):
                    acts[at] = SystemAct("answer", {**act.fields, "text": done.text.strip()})
            elif act.name == "chat" and "smalltalk" in assistant.generate:
                yield (done := draft("smalltalk.jinja"))
                first = re.match(r"[^.!?]+[.!]", done.text.strip())
                if first and is_harmless(message, first[0]):
                    acts[at] = SystemAct("say", {"text": first[0]})
