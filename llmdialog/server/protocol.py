"""Read a chat completion request, and refuse by name what we cannot honour."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator
from starlette.requests import ClientDisconnect, Request

from llmdialog.engines import Decoding
from llmdialog.server.errors import ApiError
from llmdialog.server.history import Exchange, exchanges
from llmdialog.server.options import BODY_SECONDS, MOST_BODY_BYTES, MOST_ID_CHARACTERS, MOST_MESSAGES
from llmdialog.store.schema import utc_now

Model = TypeVar("Model", bound=BaseModel)
_LEAST_MAX_TOKENS = 16
_SAMPLING = Decoding.model_fields.keys() - {"beam_size"}
_HARMLESS = {
    *("user", "safety_identifier", "store", "service_tier", "prediction", "parallel_tool_calls"),
    *("prompt_cache_key", "prompt_cache_retention", "prompt_cache_options", "reasoning_effort", "verbosity"),
}
# Each of these is accepted only with a value that asks for nothing.
_LIMITED: dict[str, tuple[Callable[[Any], bool], str]] = {
    "n": (lambda n: n == 1, "a turn has one reply"),
    "stop": (lambda stop: not stop, "a reply is never cut short"),
    "response_format": (lambda format: format == {"type": "text"}, "replies are plain text"),
    "modalities": (lambda kinds: kinds == ["text"], "replies are plain text"),
    **dict.fromkeys(("logprobs", "top_logprobs"), (lambda on: not on, "replies come from templates")),
    **dict.fromkeys(("tools", "functions"), (lambda tools: not tools, "the assistant runs its own actions")),
    **dict.fromkeys(
        ("tool_choice", "function_call"),
        (lambda choice: choice in ("none", "auto"), "the assistant runs its own actions"),
    ),
    **dict.fromkeys(
        ("max_tokens", "max_completion_tokens"),
        (
            lambda most: isinstance(most, int) and (most >= _LEAST_MAX_TOKENS or most == -1),
            f"a reply is never cut short, so give {_LEAST_MAX_TOKENS} or more",
        ),
    ),
}


class _Part(BaseModel):
    type: Literal["text"]
    text: str


class _Message(BaseModel):
    role: Literal["system", "developer", "user", "assistant"]
    content: list[_Part] | None = None

    @field_validator("content", mode="before")
    @classmethod
    def _as_parts(cls, content: object) -> object:
        return [{"type": "text", "text": content}] if isinstance(content, str) else content


class _StreamOptions(BaseModel):
    include_usage: bool | None = None


class _Body(BaseModel):
    model_config = ConfigDict(extra="allow")

    model: str
    messages: list[_Message] = Field(min_length=1, max_length=MOST_MESSAGES)
    stream: bool | None = None
    stream_options: _StreamOptions | None = None
    metadata: dict[str, Any] | None = None
    conversation_id: str | None = None


@dataclass(frozen=True, kw_only=True)
class ChatRequest:
    model: str
    history: list[Exchange]  # the last has no reply yet
    sampling: dict[str, Any]
    stream: bool
    include_usage: bool
    conversation: str | None  # the client's own id for it
    task: str | None  # the background job that a front end says this is
    idempotency_key: str
    retried: bool
    arrived: datetime = field(default_factory=utc_now)

    def replies(self, default: Decoding) -> Decoding | None:
        """The server's settings for replies with the request's on top, if that changes them."""
        if not self.sampling:
            return None
        try:
            decoding = Decoding.model_validate({**default.changed(), **self.sampling})
        except ValidationError as error:
            raise _invalid(error) from None
        return decoding if decoding != default else None


async def read_json(request: Request, model: type[Model]) -> Model:
    # A page on another site can post a form or plain text without asking, but not JSON.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise ApiError(415, "unsupported_media_type", "Send JSON, with Content-Type: application/json.")
    too_large = ApiError(413, "body_too_large", f"A request can have at most {MOST_BODY_BYTES:,} bytes.")
    if int(request.headers.get("content-length", 0)) > MOST_BODY_BYTES:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MOST_BODY_BYTES:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise ApiError(408, "request_timeout", "The request's body did not arrive in full.") from None
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        raise _invalid(error) from None


async def read_chat_request(request: Request) -> ChatRequest:
    body, headers = await read_json(request, _Body), request.headers
    extra = {name: value for name, value in (body.model_extra or {}).items() if value is not None}
    _refuse_unsupported(extra)
    history = exchanges(
        (each.role, " ".join(part.text for part in each.content))
        for each in body.messages
        if each.content is not None
    )
    if not history or history[-1].reply is not None:
        raise ApiError(400, "invalid_value", "The last message must be the user's.", "messages")
    metadata = body.metadata or {}
    name = body.conversation_id or metadata.get("conversation_id") or headers.get("x-conversation-id") or None
    if name and not (isinstance(name, str) and name.isprintable() and len(name) <= MOST_ID_CHARACTERS):
        message = f"A conversation id is text of at most {MOST_ID_CHARACTERS} printable characters."
        raise ApiError(400, "invalid_value", message, "conversation_id")
    return ChatRequest(
        model=body.model,
        history=history,
        sampling=_sampling(extra),
        stream=bool(body.stream),
        include_usage=bool(body.stream_options and body.stream_options.include_usage),
        conversation=name,
        task=headers.get("x-background-task") or None,
        idempotency_key=headers.get("idempotency-key", ""),
        retried=headers.get("x-stainless-retry-count", "0") != "0",
    )


def _refuse_unsupported(extra: Mapping[str, Any]) -> None:
    for name, value in extra.items():
        if name in _SAMPLING or name in _HARMLESS or (name == "tools" and extra.get("tool_choice") == "none"):
            continue
        accepts, reason = _LIMITED.get(name, (lambda _: False, "this server has no such parameter"))
        if not accepts(value):
            raise ApiError(400, "unsupported_parameter", f"{name} is not supported: {reason}.", name)


def _sampling(extra: Mapping[str, Any]) -> dict[str, Any]:
    sampling = {name: value for name, value in extra.items() if name in _SAMPLING}
    if isinstance(seed := sampling.get("seed"), int):
        sampling["seed"] = None if seed == -1 else seed % (2**32 - 1)  # OpenAI's seeds have 64 bits
    if sampling.get("top_k") == -1:  # vLLM's way to turn it off
        sampling["top_k"] = 0
    return sampling


def _invalid(error: ValidationError) -> ApiError:
    first = error.errors(include_input=False)[0]
    param = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in first["loc"]).lstrip(".")
    if first["type"] == "too_long":
        return ApiError(413, "history_too_long", f"Send at most {MOST_MESSAGES:,} messages.", param)
    code = {"missing": "missing_required_parameter", "json_invalid": "invalid_json"}
    message = f"{param or 'The body'}: {first['msg']}."
    return ApiError(400, code.get(first["type"], "invalid_value"), message, param or None)
