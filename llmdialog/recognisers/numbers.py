"""Amounts and counts."""

import re

from llmdialog.recognisers.spelling import respell

_NAMED = {"half a dozen": 6, "a couple": 2, "a pair": 2, "both of us": 2, "fiver": 5, "tenner": 10}
_ALONE = r"(?:just|only) (?:me|myself)(?! and|,| &)|on my own|by myself"
_COMPANION = r"(?:(?:my|a|our) )?\d{1,2} [a-z]+|(?:my|a|our) [a-z]+"
_PARTY = (
    rf"(?:me|myself)(?:,? (?:{_COMPANION}))*,? (?:and|&|plus|n) (?:{_COMPANION})"
    rf"|(?:{_COMPANION}) and (?:myself|me|i(?! (?:want|need|would|will|am|have|can|do)|'))"
)
_DIGITS = r"(?<![\w.])(?<![a-z]-)-?(?:\d{1,3}(?:,\d{3})+|\d{1,15})(?:\.\d{1,6}|,\d{1,2}(?!\d))?(?:k\b)?(?!\d)"
NUMBER = re.compile(
    rf"\b(?P<named>{'|'.join(_NAMED)})\b|\b(?P<alone>{_ALONE})\b|\b(?P<party>{_PARTY})\b"
    r"|\b(?:a|(?P<dozens>\d{1,3})) dozen\b"
    rf"|(?:(?<=\bx)\d{{1,3}}|{_DIGITS})(?!st\b|nd\b|rd\b|th\b)(?P<half> and a half)?"
)


def read_number(words: str) -> int | float | None:
    text = respell(words).text
    match = NUMBER.search(text)
    if not match:
        return 1 if text.strip() in ("a", "an", "single", "a single") else None
    if match["named"]:
        return _NAMED[match[0]]
    if match[0].endswith("dozen"):
        return 12 * int(match["dozens"] or 1)
    if match["alone"]:
        return 1
    if match["party"]:
        companions = re.findall(_COMPANION, match[0])
        return 1 + sum(int(n[0]) if (n := re.search(r"\d+", each)) else 1 for each in companions)
    digits = re.sub(r",(?=\d{3})", "", match[0].removesuffix(" and a half")).replace(",", ".")
    number = float(digits.removesuffix("k")) * (1000 if digits.endswith("k") else 1)
    number += 0.5 if match["half"] else 0
    return int(number) if number.is_integer() else number
