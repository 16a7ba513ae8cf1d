"""Presence and frequency penalties on llama.cpp, counting only the output as OpenAI and vLLM do.

llama.cpp's own also count the prompt, which punishes the very words a reply has to copy. So the
output is drawn a token at a time on the cached prompt, with the penalties sent as a logit bias.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Callable

from llmdialog.engines.base import Request
from llmdialog.engines.protocol import Json, cut_at_stop

_MAX_TOKENS_A_CHARACTER = 4


def generate_penalised(call: Callable[[Json], Json], body: Json, request: Request, context_size: int) -> Json:
    """`body` is the request without those penalties. Returns what one call would have."""
    decoding = request.decoding
    body = body | {"verbose": True, "return_tokens": True, "stop": []}  # verbose replies have token ids
    if "messages" in body:
        body["prompt"] = call(body | {"max_tokens": 1})["__verbose"]["prompt"]
        del body["messages"]
        body.pop("top_logprobs", None)
        if request.logprobs:
            body["logprobs"] = 1
    seeds = random.Random(decoding.seed)
    ids: list[int] = []
    steps: list[Json] = []
    text, finish = "", "length"
    room = request.max_tokens
    while finish == "length" and len(ids) < room:
        bias = defaultdict(float, body["logit_bias"])
        for token, count in Counter(ids).items():
            bias[str(token)] -= decoding.presence_penalty + count * decoding.frequency_penalty
        step = body | {"prompt": [body["prompt"], *ids] if ids else body["prompt"], "logit_bias": dict(bias)}
        step["seed"] = seeds.getrandbits(31)
        for length in range(1, min(_MAX_TOKENS_A_CHARACTER, room - len(ids)) + 1):
            reply = call(step | {"max_tokens": length})
            choice = reply["choices"][0]
            if choice["finish_reason"] != "length" or not _ends_mid_character(choice["text"]):
                break
        steps.append(reply)
        ids += reply["__verbose"]["tokens"]
        text += choice["text"]
        finish = "stop" if cut_at_stop(text, request.stop)[1] else choice["finish_reason"]
        room = min(room, context_size - steps[0]["usage"]["prompt_tokens"])

    logprobs = [entry for s in steps for entry in (s["choices"][0]["logprobs"] or {}).get("content", [])]
    decode_ms = sum(s["timings"]["prompt_ms"] + s["timings"]["predicted_ms"] for s in steps[1:])
    return {
        "choices": [{"text": text, "finish_reason": finish, "logprobs": {"content": logprobs}}],
        "usage": steps[0]["usage"] | {"completion_tokens": len(ids)},
        "timings": steps[0]["timings"] | {"predicted_ms": decode_ms},
    }


def _ends_mid_character(text: str) -> bool:
    return not text or text.endswith("\ufffd")
