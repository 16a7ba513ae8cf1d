"""A client's messages as exchanges, and the digests that tie them to stored turns."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import groupby

from llmdialog.server.marks import as_seen
from llmdialog.server.options import MOST_MESSAGES


@dataclass(frozen=True)
class Exchange:
    messages: tuple[str, ...]  # none, where a history opens with a reply
    reply: str | None = None

    @property
    def message(self) -> str:
        """Several in a row are one turn, so none can agree to a read-back that nobody has seen."""
        *earlier, last = [text for text in self.messages if text] or [""]
        return " ".join([*(f"{text}." if text[-1].isalnum() else text for text in earlier), last])


def exchanges(messages: Iterable[tuple[str, str]]) -> list[Exchange]:
    """System and developer messages are left out: the assistant's file says how it behaves."""
    spoken = ((role, text) for role, text in messages if role == "user" or (role == "assistant" and text))
    history: list[Exchange] = []
    for role, run in groupby(spoken, key=lambda message: message[0]):
        texts = [" ".join(text.replace("\0", " ").split()) for _, text in run]
        if role == "user":
            history.append(Exchange(tuple(texts)))
        else:
            history.append(Exchange(history.pop().messages if history else (), " ".join(texts)))
    return history


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def transcript(start: str, history: Iterable[Exchange]) -> str:
    """A chain, so it can go on from a stored turn when the client has trimmed what came before."""

    def link(chain: str, exchange: Exchange) -> str:
        return digest(chain, exchange.messages, as_seen(exchange.reply or "")) if exchange.messages else chain

    return reduce(link, history, start)


def trail(start: str, history: Iterable[Exchange]) -> str:
    return " ".join([*start.split(), *_steps(history)][-MOST_MESSAGES:])


def follows_trail(history: Sequence[Exchange], stored: str) -> bool:
    """Messages may have been dropped, but none may be new or edited."""
    known = stored.split()
    remaining = reversed(known)
    return all(step in remaining for step in reversed(_steps(history))) or len(known) == MOST_MESSAGES


def _steps(history: Iterable[Exchange]) -> list[str]:
    return [hashlib.sha256(text.encode()).hexdigest()[:6] for each in history for text in each.messages]
