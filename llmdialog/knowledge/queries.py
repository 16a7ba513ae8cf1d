"""The parts of a message that might be its question."""

import re

MAX_MESSAGE_CHARS = 1_000
MAX_CLAUSES = 4

_BREAK = re.compile(r"[.!?;,]+(?:\s+|$)|\n|\s[-–—]\s|\b(?:btw|by the way|also|but)\b", re.IGNORECASE)


def queries(message: str) -> list[str]:
    """The whole message, then its last clauses: a question mostly follows the task's business."""
    whole = message.strip()[-MAX_MESSAGE_CHARS:].encode(errors="replace").decode()
    if not any(map(str.isalnum, whole)):
        return []
    clauses = [part.strip() for part in _BREAK.split(whole) if part.strip()]
    # A word on its own is a name or a value more often than a question.
    parts = [clause for clause in clauses if " " in clause] if len(clauses) > 1 else []
    return [whole, *parts[-MAX_CLAUSES:]]
