"""A trial is one item of work, done once under one setting and one seed."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from pydantic import BaseModel

from llmdialog.engines import Engine
from llmdialog.evaluation.bench.setting import Setting

Counts = dict[str, tuple[float, float]]  # for each measure, a part and its whole


class Output(BaseModel):
    prompt: str  # the user's message, or the template to reword
    text: str  # what the model wrote
    good: bool | None = None


class Trial(BaseModel):
    counts: Counts = {}
    turn_seconds: list[float]
    outputs: list[Output] = []
    reply: str | None = None  # as the user would have it
    wording: str | None = None  # the same with its values held out
    reference: str | None = None

    engine: str = ""
    server_version: str | None = None
    model: str = ""
    constrains: bool = True
    engine_seconds: float = 0
    harness_seconds: float = 0  # between turns
    kv_cache_peak: float | None = None


@dataclass(frozen=True)
class Item:
    name: str
    identity: str  # it differs whenever the item's result could
    size: int = 1  # about how many model calls it takes


@dataclass(frozen=True)
class Player:
    """Work that is ready to be done under one setting."""

    warm: Callable[[], object]  # with input that no item has
    play: Callable[[int], Trial]


class Work(ABC):
    description: str
    unit: str  # what an item is, in the plural
    items: list[Item]
    examples: int = 0  # labelled dialogues at hand

    @abstractmethod
    def prepare(self, setting: Setting, engine: Engine, cleanup: ExitStack) -> Player: ...
