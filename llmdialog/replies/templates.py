"""The reply templates: the bundled ones, then the assistant's own."""

from functools import cache, lru_cache

from jinja2 import Template

from llmdialog.ontology.model import Assistant
from llmdialog.resources import PROMPTS
from llmdialog.templating import environment
from llmdialog.yamlfile import read_yaml


@cache
def default_templates() -> dict[str, str]:
    return dict(read_yaml(PROMPTS / "replies.yaml").data)


def source_of(assistant: Assistant, name: str) -> str:
    return assistant.replies.get(name, default_templates()[name])


@lru_cache(4096)
def compiled(source: str) -> Template:
    return environment().from_string(source)
