"""Describe a task assistant in one YAML file, and run it on your own hardware."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from llmdialog.actions.outcome import Failure, Refusal
    from llmdialog.agent import Agent, Conversation
    from llmdialog.engines import Decoding, EngineOptions, Settings
    from llmdialog.errors import LlmdialogError
    from llmdialog.ontology.loader import load_assistant
    from llmdialog.turn import Turn

__all__ = [
    "Agent",
    "Conversation",
    "Decoding",
    "EngineOptions",
    "Failure",
    "LlmdialogError",
    "Refusal",
    "Settings",
    "Turn",
    "load_assistant",
]
_HOMES = ("errors", "actions.outcome", "engines", "ontology.loader", "agent")


def __getattr__(name: str) -> Any:
    """Imported on first use, so that `llmdialog --help` starts at once."""
    for home in _HOMES if name in __all__ else ():
        if hasattr(module := import_module(f"llmdialog.{home}"), name):
            return getattr(module, name)
    raise AttributeError(f"module 'llmdialog' has no attribute '{name}'")
