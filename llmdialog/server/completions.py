"""Write a reply as a chat completion, whole or as a stream."""

import json
import re
import secrets
import time
from typing import Any

from starlette.responses import Response

from llmdialog.server.protocol import ChatRequest

Json = dict[str, Any]


def completion(request: ChatRequest, record: Json) -> Response:
    """A stream too begins only when its turn is stored, so no client hears of what could be lost."""
    head = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time()), "model": request.model}
    usage = _usage(record["usage"])
    if not request.stream:
        message = {"role": "assistant", "content": record["reply"], "refusal": None}
        choices = [_choice("stop", message=message)]
        whole = {**head, "object": "chat.completion", "choices": choices, "usage": usage, "llmdialog": record}
        return Response(json.dumps(whole), media_type="application/json")
    chunks: list[Json] = [
        {"choices": [_choice(None, delta={"role": "assistant", "content": ""})]},
        *({"choices": [_choice(None, delta={"content": word})]} for word in _words(record["reply"])),
        {"choices": [_choice("stop", delta={})]},
        *([{"choices": [], "usage": usage}] if request.include_usage else []),
    ]
    chunks[-1]["llmdialog"] = record
    events = [json.dumps({**head, "object": "chat.completion.chunk", **chunk}) for chunk in chunks]
    return Response("".join(f"data: {e}\n\n" for e in [*events, "[DONE]"]), media_type="text/event-stream")


def _words(reply: str) -> list[str]:
    return re.findall(r"\s*\S+|\s+", reply)


def _choice(finish_reason: str | None, **content: Json) -> Json:
    return {"index": 0, **content, "logprobs": None, "finish_reason": finish_reason}


def _usage(usage: dict[str, int]) -> Json:
    return {
        "prompt_tokens": usage["prompt_tokens"],
        "completion_tokens": usage["completion_tokens"],
        "total_tokens": usage["prompt_tokens"] + usage["completion_tokens"],
        "prompt_tokens_details": {"cached_tokens": usage["cached_tokens"]},
    }
