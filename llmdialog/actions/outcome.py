"""How an action ended, and how a back end of the owner's says so."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel

from llmdialog.ontology.model import Scalar


class Outcome(BaseModel):
    status: Literal["done", "refused", "failed", "unknown"]
    result: dict[str, Any] | list[dict[str, Any]] | str | None = None
    slot: str | None = None
    reason: str = ""
    alternatives: tuple[Scalar, ...] = ()
    repeated: bool = False  # an earlier attempt with the same token did it


class Refusal(Exception):
    """Raise this in a Python action to turn down one slot's value. The user is asked for another."""

    def __init__(self, slot: str, reason: str, alternatives: Sequence[Scalar] = ()) -> None:
        super().__init__(reason)
        self.outcome = Outcome(status="refused", slot=slot, reason=reason, alternatives=tuple(alternatives))


class Failure(Exception):
    """Raise this in a Python action that did nothing, and may safely be tried again."""

    def __init__(self, reason: str = "") -> None:
        super().__init__(reason)
        self.outcome = Outcome(status="failed", reason=reason)
