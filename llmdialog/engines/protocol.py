"""The OpenAI completions protocol, and what vLLM and llama.cpp add to it."""

from collections.abc import Iterable
from typing import Any, Literal

from llmdialog.engines.base import Completion, Request, Token
from llmdialog.engines.decoding import Decoding
from llmdialog.errors import EngineError, UnsupportedSetting

Dialect = Literal["vllm", "llamacpp", "openai"]
Json = dict[str, Any]

_STANDARD = ("temperature", "top_p", "presence_penalty", "frequency_penalty", "logit_bias", "seed")
OUTPUT_PENALTIES = ("presence_penalty", "frequency_penalty")
_MAX_VLLM_BEAMS = 10  # it needs two logprobs a beam, and allows twenty
_MAX_STOPS = 4

# llama.cpp's own order applies temperature after truncation. This is vLLM's and transformers'.
_SAMPLERS = ["penalties", "temperature", "top_k", "top_p", "min_p"]


def check_decoding(dialect: Dialect, decoding: Decoding) -> None:
    """Servers ignore the fields they do not know, so those are refused here."""
    changed = decoding.changed()
    if dialect == "openai":
        for name in changed:
            if name not in _STANDARD:
                raise UnsupportedSetting(
                    name, "it is not in the OpenAI protocol, so this server may ignore it"
                )
    if dialect == "llamacpp":
        for name in OUTPUT_PENALTIES:
            if name in changed:
                raise UnsupportedSetting(name, "llama.cpp's server would count the prompt's tokens too")
    if decoding.beam_size == 1:
        return
    if dialect == "llamacpp":
        raise UnsupportedSetting("beam_size", "llama.cpp has no beam search; try --engine transformers")
    if decoding.beam_size > _MAX_VLLM_BEAMS:
        raise UnsupportedSetting("beam_size", f"vLLM allows at most {_MAX_VLLM_BEAMS} beams")
    for name in changed:
        if name not in ("beam_size", "seed"):  # the search draws nothing, so any seed is honoured
            raise UnsupportedSetting(name, "vLLM ignores it in beam search")


def check_token_ids(decoding: Decoding, vocabulary_size: int) -> None:
    if any(token >= vocabulary_size for token in decoding.logit_bias):
        raise UnsupportedSetting("logit_bias", f"this model's token ids are below {vocabulary_size}")


def request_body(dialect: Dialect, request: Request, *, context_size: int) -> Json:
    """Every setting is sent, because the servers' defaults differ from ours and each other's."""
    decoding = request.decoding
    check_decoding(dialect, decoding)
    body: Json = {name: getattr(decoding, name) for name in _STANDARD if getattr(decoding, name) is not None}
    body["logit_bias"] = {str(token): bias for token, bias in decoding.logit_bias.items()}
    body["max_tokens"] = request.max_tokens
    chat = not isinstance(request.prompt, str)
    body["messages" if chat else "prompt"] = request.prompt
    if request.stop:
        if len(request.stop) > _MAX_STOPS and dialect != "llamacpp":
            raise UnsupportedSetting("stop", f"this server takes at most {_MAX_STOPS} stop strings")
        body["stop"] = list(request.stop)
    if request.logprobs:
        body |= {"logprobs": True, "top_logprobs": 1} if chat else {"logprobs": 1}

    if dialect == "vllm":
        return body | _vllm_fields(request)
    if dialect == "llamacpp":
        return body | _llamacpp_fields(request, context_size)
    # There is no standard field for a grammar. This is the usual one, and it is probed before use.
    return body | ({"grammar": request.grammar} if request.grammar else {})


def _vllm_fields(request: Request) -> Json:
    decoding = request.decoding
    fields: Json = {
        "top_k": decoding.top_k,
        "min_p": decoding.min_p,
        "repetition_penalty": decoding.repetition_penalty,
        "add_special_tokens": False,
    }
    if request.cache_salt:
        fields["cache_salt"] = request.cache_salt
    if request.grammar:
        fields["structured_outputs"] = {"grammar": request.grammar}
    if decoding.beam_size > 1:
        if request.grammar:
            raise UnsupportedSetting("beam_size", "vLLM ignores the grammar in beam search")
        fields |= {"use_beam_search": True, "n": decoding.beam_size}
    return fields


def _llamacpp_fields(request: Request, context_size: int) -> Json:
    decoding = request.decoding
    return {
        "top_k": decoding.top_k,
        "min_p": decoding.min_p,
        "repeat_penalty": decoding.repetition_penalty,
        "repeat_last_n": context_size,
        "samplers": _SAMPLERS,
        "grammar": request.grammar or "",
        "cache_prompt": True,
    }


def read_completion(reply: Json, request: Request, seconds: float) -> Completion:
    try:
        choice = reply["choices"][0]
        text = (choice["message"]["content"] or "") if "message" in choice else choice["text"]
        if (finish := choice.get("finish_reason")) not in ("stop", "length", "eos", "eos_token"):
            raise EngineError(f"The engine's answer was cut short ({finish or 'it gave no reason'}).")
        text, stopped = cut_at_stop(text, request.stop)  # vLLM's beam search runs past them
        usage, timings = reply.get("usage") or {}, reply.get("timings") or {}
        cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens")
        return Completion(
            text=text,
            truncated=finish == "length" and not stopped,
            tokens=spelling(text, _tokens(choice.get("logprobs") or {})) if request.logprobs else (),
            prompt_tokens=usage.get("prompt_tokens", 0),
            cached_tokens=cached or timings.get("cache_n", 0),
            completion_tokens=usage.get("completion_tokens", 0),
            seconds=seconds,
            prefill_seconds=timings["prompt_ms"] / 1000 if "prompt_ms" in timings else None,
            decode_seconds=timings["predicted_ms"] / 1000 if "predicted_ms" in timings else None,
        )
    except (KeyError, IndexError, TypeError, AttributeError, ValueError) as error:
        raise EngineError("The engine's answer is not an OpenAI completion.") from error


def error_message(error: object) -> str:
    return str(error.get("message", error) if isinstance(error, dict) else error)[:300]


def cut_at_stop(text: str, stop: Iterable[str]) -> tuple[str, bool]:
    end = min((text.index(each) for each in stop if each in text), default=len(text))
    return text[:end], end < len(text)


def spelling(text: str, tokens: Iterable[Token]) -> tuple[Token, ...]:
    """The tokens, trimmed to spell exactly `text`; none if they spell something else.

    Engines also report the end token and the stop string, and garble a character that spans tokens.
    """
    kept: list[Token] = []
    position, carried = 0, 0.0
    for token in tokens:
        if position == len(text):
            break
        piece = token.text.replace("\ufffd", "")[: len(text) - position]
        start = position
        while position < len(text) and not text[position].isascii() and not text.startswith(piece, position):
            position += 1
        if not text.startswith(piece, position):
            return ()
        position += len(piece)
        carried += token.logprob
        if position > start:
            kept.append(Token(text[start:position], carried))
            carried = 0.0
    if rest := text[position:]:
        return () if rest.isascii() else (*kept, Token(rest, carried))
    return tuple(kept)


def _tokens(logprobs: Json) -> list[Token]:
    if "content" in logprobs:
        pairs = [(entry["token"], entry["logprob"]) for entry in logprobs["content"] or ()]
    else:
        pairs = list(zip(logprobs.get("tokens", ()), logprobs.get("token_logprobs", ()), strict=True))
    return [Token(text, -9999.0 if logprob is None else logprob) for text, logprob in pairs]
