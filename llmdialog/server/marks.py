"""The mark at the end of a reply, by which a resent history leads back to its turn.

It is written in zero-width characters. On a confirmation it is a visible code, because a booking
must also work through a client that drops those.
"""

import re

MARK_BITS = 60
_INVISIBLE = "\u200b\u200c\u200d\u2060"
_VISIBLE = "0123456789abcdefghjkmnpqrstvwxyz"
_GROUP = f"[{_VISIBLE}]{{4}}"
_MARK = re.compile(
    rf"\(code ({_GROUP}-{_GROUP}-{_GROUP})\)|([{_INVISIBLE}]{{{MARK_BITS // 2}}})(?![{_INVISIBLE}])"
)
_ZERO_WIDTH = re.compile(f"[{_INVISIBLE}]+")


def visible(mark: int) -> str:
    code = _spell(mark, _VISIBLE)
    return f" (code {code[:4]}-{code[4:8]}-{code[8:]})"


def invisible(mark: int) -> str:
    return _spell(mark, _INVISIBLE)


def find_mark(reply: str) -> int | None:
    """The last one, since a reply may repeat the user's words."""
    if not (found := _MARK.findall(reply)):
        return None
    code, hidden = found[-1]
    digits, alphabet = (code.replace("-", ""), _VISIBLE) if code else (hidden, _INVISIBLE)
    return sum(alphabet.index(digit) * len(alphabet) ** place for place, digit in enumerate(digits))


def as_seen(reply: str) -> str:
    """What is left of a reply in any client."""
    return " ".join(_ZERO_WIDTH.sub("", reply).split())


def _spell(mark: int, alphabet: str) -> str:
    bits = len(alphabet).bit_length() - 1
    return "".join(alphabet[(mark >> shift) % len(alphabet)] for shift in range(0, MARK_BITS, bits))
