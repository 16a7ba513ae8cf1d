"""How an action ended, and how a back end of the owner's says so."""

import dataclasses
from collections.abc import Iterable, Mapping
from datetime import time
from typing import Any, Literal

from pydantic import BaseModel

from llmdialog.ontology.model import Scalar


class Outcome(BaseModel):
    status: Literal["done", "refused", "failed", "unknown"]
    result: Any = None  # JSON
    slot: str | None = None
    reason: str = ""
    alternatives: tuple[Scalar, ...] = ()
    repeated: bool = False  # an earlier attempt with the same token did it


def as_json(value: Any) -> Any:
    """Records of any kind as mappings, and times as the state holds them."""
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, BaseModel):
        value = value.model_dump()
    elif dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    elif hasattr(value, "_asdict"):  # a named tuple, or a row of SQLAlchemy's
        value = value._asdict()
    if isinstance(value, Mapping) or hasattr(value, "keys"):  # sqlite3.Row has keys, but is no Mapping
        return {str(key): as_json(each) for key, each in dict(value).items()}
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return [as_json(each) for each in value]
    return f"{value:%H:%M}" if isinstance(value, time) else str(value)


class Refusal(Exception):
    """Raise this in a Python action to turn down one slot's value. The user is asked for another."""

    def __init__(self, slot: str | None, reason: str, alternatives: object = ()) -> None:
        super().__init__(reason)
        others = as_json(alternatives)
        others = others if isinstance(others, list) else [] if others is None else [others]
        self.outcome = Outcome(status="refused", slot=slot, reason=str(reason), alternatives=tuple(others))


class Failure(Exception):
    """Raise this in a Python action that did nothing, and may safely be tried again."""

    def __init__(self, reason: str = "") -> None:
        super().__init__(reason)
        self.outcome = Outcome(status="failed", reason=str(reason))
