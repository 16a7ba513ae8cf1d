"""The one interface that every engine stands behind."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Literal, Self, TypedDict

from llmdialog.engines.decoding import Decoding
from llmdialog.engines.metrics import CacheMetrics


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True, kw_only=True)
class Request:
    # A string is completed as it stands; messages go through the model's chat template.
    prompt: str | list[Message]
    # How the prompt begins in every conversation. It holds no user's words, so an engine may store it.
    prefix: str | list[Message] | None = None
    decoding: Decoding = field(default_factory=Decoding)
    max_tokens: int = 128
    stop: tuple[str, ...] = ()
    grammar: str | None = None  # GBNF, starting at `root`
    logprobs: bool = False
    cache_key: str = ""  # requests with one key share a prefix, and should not evict another key's
    cache_salt: str = ""  # hex; vLLM, which keeps every prompt, reuses only those with the same salt


@dataclass(frozen=True)
class Token:
    text: str
    logprob: float


@dataclass(frozen=True, kw_only=True)
class Completion:
    text: str
    truncated: bool = False  # it ran into `max_tokens` or the context's end
    tokens: tuple[Token, ...] = ()  # with `logprobs`, where the engine gives them; they spell `text`
    prompt_tokens: int = 0
    cached_tokens: int = 0
    completion_tokens: int = 0
    seconds: float = 0.0
    prefill_seconds: float | None = None
    decode_seconds: float | None = None


class Engine(ABC):
    """A language model that completes prompts. `complete` may be called from several threads."""

    name: str
    model: str
    adapted: bool = False  # it carries an adapter of ours, so it takes the short prompts
    constrains: bool = True  # it honours `Request.grammar`

    @abstractmethod
    def complete(self, request: Request) -> Completion:
        """Raises `EngineError`, or `UnsupportedSetting` for a setting that would be dropped."""

    def check(self, decoding: Decoding) -> None:  # noqa: B027
        """Raise `UnsupportedSetting` if this engine cannot honour one of the settings."""

    def healthy(self) -> bool:
        return True

    def cache_metrics(self) -> CacheMetrics | None:
        """KV-cache and prefix-cache use, from an engine that reports them."""
        return None

    def server_version(self) -> str | None:
        """From a server that says which it is. It need not be what is installed here."""
        return None

    def close(self) -> None:  # noqa: B027
        """Release the model, and stop any process that this engine started."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
