"""A chat front end's background requests, for a title, tags and the like. They are not turns."""

import json
import re

from llmdialog.ontology.model import Assistant
from llmdialog.server.protocol import ChatRequest

_OPEN_WEBUI = re.compile(r"### Task:.*<(?:chat_history|text)>")
_THE_CHAT = r"(?:the|this|our) (?:(?:following|above|previous|entire|whole) )?(?:chat|conversation)\b"
_TITLE = re.compile(
    r"\b(?:generate|create|write|provide|suggest)\b[^.?!]{0,80}\b(?:title|tags)\b[^.?!]{0,60}"
    rf"\b(?:for|of|on|summari[sz]\w+|describ\w+|captur\w+) {_THE_CHAT}"
    rf"|\bsummari[sz]e {_THE_CHAT}[^.?!]{{0,80}}\btitle\b",
    re.IGNORECASE,
)
_INSTRUCTIONS = 4000  # characters at each end of the message; a transcript may lie between


def chore_reply(request: ChatRequest, assistant: Assistant) -> str | None:
    text = request.history[-1].messages[-1]
    ends = text[:_INSTRUCTIONS], text[-_INSTRUCTIONS:]
    if not (request.task or _OPEN_WEBUI.match(text) or any(map(_TITLE.search, ends))):
        return None
    title = assistant.description or assistant.name
    if "JSON" not in text:
        return title
    answers = {"title": title, "tags": ["General"], "follow_ups": [], "queries": [], "text": ""}
    return json.dumps({key: value for key, value in answers.items() if f'"{key}"' in text} or answers)
