"""A client for vLLM, llama.cpp's server, or any other OpenAI-compatible server."""

import ipaddress
import json
import logging
import time
from contextlib import suppress
from dataclasses import replace

import httpx

from llmdialog.engines.base import Completion, Engine, Request
from llmdialog.engines.decoding import Decoding
from llmdialog.engines.metrics import CacheMetrics, parse_cache_metrics
from llmdialog.engines.options import EngineOptions
from llmdialog.engines.protocol import (
    Dialect,
    Json,
    check_decoding,
    check_token_ids,
    error_message,
    read_completion,
    request_body,
)
from llmdialog.errors import EngineError, UsageError

log = logging.getLogger(__name__)

ADAPTED_PREFIX = "llmdialog"
_PROBE = "zq7"  # no model says this unless a grammar makes it
_CONNECT_SECONDS = 5.0
_LLAMACPP_CONTEXT = 4096


class RequestRefused(EngineError):
    """The server is up, and found fault with the request."""


class RemoteEngine(Engine):
    def __init__(self, options: EngineOptions) -> None:
        options.allow_only("base_url", "api_key", engine="A server that is already running")
        self.base_url = _api_root(options.base_url)
        self.timeout = options.timeout
        self._client = httpx.Client(
            headers={"Authorization": f"Bearer {options.api_key}"} if options.api_key else {},
            auth=_credentials(options.base_url or ""),
            limits=httpx.Limits(max_connections=None, keepalive_expiry=2),  # uvicorn hangs up at 5
            trust_env=not _is_loopback(self.base_url),  # a proxy cannot reach our loopback
        )
        try:
            card = self._find_model(options.model)
            self.model = card["id"]
            self.adapted = self.model.startswith(ADAPTED_PREFIX)
            self._dialect = _dialect(options.engine, card)
            self.name = self._dialect
            self._meta = card.get("meta") or {}  # from llama.cpp
            self.constrains = self._honours_grammar()
        except BaseException:
            self._client.close()
            raise
        if not self.constrains:
            log.warning("The server at %s ignores grammars, so its output is unconstrained.", self.base_url)

    def complete(self, request: Request) -> Completion:
        if not self.constrains:
            request = replace(request, grammar=None)
        self.check(request.decoding)
        body = request_body(self._dialect, request, context_size=self._meta.get("n_ctx", _LLAMACPP_CONTEXT))
        route = "completions" if isinstance(request.prompt, str) else "chat/completions"
        started = time.perf_counter()
        reply = self._json(route, body | {"model": self.model})
        return read_completion(reply, request, time.perf_counter() - started)

    def check(self, decoding: Decoding) -> None:
        check_decoding(self._dialect, decoding)
        if "n_vocab" in self._meta:
            check_token_ids(decoding, self._meta["n_vocab"])

    def healthy(self) -> bool:
        # vLLM still lists its models after its engine has died.
        url = f"{self.base_url}/models" if self._dialect == "openai" else self._beside_api("health")
        try:
            return not self._client.is_closed and self._client.get(url, timeout=_CONNECT_SECONDS).is_success
        except httpx.HTTPError:
            return False

    def cache_metrics(self) -> CacheMetrics | None:
        if self._dialect != "vllm":
            return None
        return parse_cache_metrics(self._fetch(self._beside_api("metrics")).decode(errors="replace"))

    def server_version(self) -> str | None:
        if self._dialect == "vllm":
            with suppress(EngineError, ValueError, LookupError, TypeError):  # a gateway may not pass it on
                return str(json.loads(self._fetch(self._beside_api("version")))["version"])
        return None

    def close(self) -> None:
        self._client.close()

    def _find_model(self, wanted: str | None) -> Json:
        try:
            listed = self._json("models").get("data")
        except RequestRefused:
            if wanted:  # some gateways do not list their models
                return {"id": wanted}
            raise
        listed = listed if isinstance(listed, list) else []
        cards = {str(card["id"]): card for card in listed if isinstance(card, dict) and "id" in card}
        if not cards:
            if wanted:
                return {"id": wanted}
            raise EngineError(f"The server at {self.base_url} lists no models. Name one with --model.")
        ours = [name for name in cards if name.startswith(ADAPTED_PREFIX)]
        choices = [wanted] if wanted else ours or list(cards)
        if len(choices) > 1 or choices[0] not in cards:
            names = ", ".join(list(cards)[:20])
            raise UsageError(f"Choose a model with --model. The server at {self.base_url} has: {names}")
        return cards[choices[0]] | {"id": choices[0]}

    def _honours_grammar(self) -> bool:
        """This also warms up vLLM, whose first constrained request is slow."""
        probe = Request(prompt="Hello", max_tokens=len(_PROBE) + 1)
        try:
            return self.complete(replace(probe, grammar=f'root ::= "{_PROBE}"')).text.strip() == _PROBE
        except RequestRefused:
            self.complete(probe)  # if this is refused too, the grammar was not the trouble
            return False

    def _json(self, route: str, body: Json | None = None) -> Json:
        try:
            reply = json.loads(self._fetch(f"{self.base_url}/{route}", body))
        except ValueError:
            reply = None
        if not isinstance(reply, dict):
            raise EngineError(f"The server at {self.base_url} did not answer with a whole JSON object.")
        if reply.get("error"):
            raise EngineError(f"The server at {self.base_url} failed: {error_message(reply['error'])}")
        return reply

    def _fetch(self, url: str, body: Json | None = None) -> bytes:
        if self._client.is_closed:
            raise EngineError("The engine is closed.")
        server = f"The server at {self.base_url}"
        deadline = time.monotonic() + self.timeout
        timeout = httpx.Timeout(self.timeout, connect=min(self.timeout, _CONNECT_SECONDS))
        content = b""
        try:
            with self._client.stream("POST" if body else "GET", url, json=body, timeout=timeout) as response:
                for chunk in response.iter_bytes():
                    content += chunk
                    if time.monotonic() > deadline:  # httpx only times the gaps between bytes
                        raise httpx.ReadTimeout("")
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise EngineError(f"{server} cannot be reached ({error}). Is it running?") from error
        except httpx.TimeoutException as error:
            raise EngineError(f"{server} did not answer within {self.timeout:g} seconds.") from error
        except httpx.HTTPError as error:
            raise EngineError(f"{server} was cut short ({error}).") from error
        except UnicodeEncodeError as error:
            raise EngineError(f"The prompt is not valid Unicode ({error.reason}).") from error

        status = response.status_code
        if status in (401, 403):
            raise EngineError(f"{server} wants a valid API key (HTTP {status}).")
        if status in (400, 404, 405, 422):
            raise RequestRefused(f"{server} refused {httpx.URL(url).path} (HTTP {status}): {_why(content)}")
        if not response.is_success:
            raise EngineError(f"{server} failed (HTTP {status}): {_why(content)}")
        return content

    def _beside_api(self, route: str) -> str:
        return f"{self.base_url.removesuffix('/v1')}/{route}"


def _api_root(base_url: str | None) -> str:
    """The URL as messages show it: with no password, and with /v1 if it had no path."""
    try:
        url = httpx.URL(base_url or "")
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise UsageError("--base-url should be a URL such as http://127.0.0.1:8000/v1")
    return str(url.copy_with(userinfo=b"", path=url.path.rstrip("/") or "/v1"))


def _credentials(base_url: str) -> tuple[str, str] | None:
    url = httpx.URL(base_url)
    return (url.username, url.password) if url.userinfo else None


def _is_loopback(url: str) -> bool:
    host = httpx.URL(url).host
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _dialect(engine: str | None, card: Json) -> Dialect:
    """A gateway can hide the owner, so the user may name the engine behind it."""
    for dialect in ("vllm", "llamacpp"):
        if dialect == (card.get("owned_by") if engine in (None, "openai") else engine):
            return dialect
    return "openai"


def _why(content: bytes) -> str:
    try:
        reply = json.loads(content)
        return error_message(reply.get("error") or reply.get("detail") or reply)
    except (ValueError, AttributeError):
        return error_message(" ".join(content.decode(errors="replace").split()))
