"""The parts of a message that might be its question."""

import re

MAX_MESSAGE_CHARS = 1_000
MAX_CLAUSES = 3

_BREAK = re.compile(r"(?<=\?)|[.!;,](?!\S)|\n|\s[-–—]\s|\b(?:btw|by the way|also|but)\b", re.IGNORECASE)
_OPENER = r"(?:what|when|where|who|how)'?s?|which|why|(?:do|does|is|are|r|can|could|will|should) "
_OPENER += r"(?:you|u|i|we|it|there|the|my)"
_QUESTION = re.compile(rf"\b(?:{_OPENER})\b.*", re.IGNORECASE)


def queries(message: str) -> list[str]:
    """The whole message, then its last questions, or its last clauses if none reads as a question."""
    whole = message.strip()[-MAX_MESSAGE_CHARS:].encode(errors="replace").decode()
    clauses = [part.strip() for part in _BREAK.split(whole) if any(map(str.isalnum, part))]
    if not clauses:
        return []
    parts = [question for clause in clauses if (question := _question(clause))]
    # A word on its own is a name or a value more often than a question.
    parts = parts or [clause for clause in clauses if " " in clause]
    bare = whole.rstrip(".!")
    return [whole, *(part for part in parts[-MAX_CLAUSES:] if part != bare)]


def _question(clause: str) -> str | None:
    """From its opening words on, as people type `friday then do you deliver` with no stop."""
    if match := _QUESTION.search(clause):
        return match[0]
    return clause if clause.endswith("?") else None
