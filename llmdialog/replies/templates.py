"""The reply templates: the bundled ones, then the assistant's own."""

from functools import lru_cache

from jinja2 import Template

from llmdialog.ontology.checks import bundled_replies
from llmdialog.ontology.model import Assistant
from llmdialog.templating import environment


def source_of(assistant: Assistant, name: str) -> str:
    return assistant.replies.get(name, bundled_replies()[name])


@lru_cache(4096)
def compiled(source: str) -> Template:
    return environment().from_string(source)
