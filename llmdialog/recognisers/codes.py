"""Text that has a pattern, such as an order number or a postcode."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from llmdialog.recognisers.spelling import Span
from llmdialog.recognisers.words import FUNCTION_WORDS

_TOKEN = re.compile(r"[^\s,;:!?()\"]*\w")
_LONGEST_TO_REGAP = 16


def find_codes(text: str, pattern: str) -> Iterator[Span]:
    tokens = [Span(*token.span()) for token in _TOKEN.finditer(text)]
    found = set()
    for start, end in tokens:
        token = text[start:end]
        if not token.isalpha() and re.fullmatch(pattern, token, re.I):
            found.add(end)
            yield Span(start, end)
        elif re.search(r"\d", token) and re.search(r"[^\W\d]", token) and read_code(token, pattern):
            found.add(end)
            yield Span(start + token.startswith("#"), end)
    for one, two in pairwise(tokens):
        pair = text[one.start : two.end]
        fresh = found.isdisjoint((one.end, two.end)) and FUNCTION_WORDS.isdisjoint(pair.lower().split())
        if fresh and re.search(r"\d", pair) and re.fullmatch(pattern, pair, re.I):
            yield Span(one.start, two.end)


def read_code(text: str, pattern: str) -> str | None:
    """People type codes in any case, with or without their gaps, and with words around them."""
    words = [word.strip(".,#()") for word in text.split()]
    pieces = dict.fromkeys((text, *words, *map(" ".join, pairwise(words))))
    for piece in pieces:
        joined = re.sub(r"[ –-]", "", piece)
        gaps = (re.sub(r"(?<=[^\W\d])(?=\d)", gap, joined, count=1) for gap in "- ")
        for spelling in (piece, piece.replace(" ", "-"), joined, *gaps):
            if code := _cased(spelling, pattern):
                return code
    fits = {
        code
        for spelling in _gapped(re.sub(r"[\W_]", "", text), pattern)
        if (code := _cased(spelling, pattern))
    }
    return fits.pop() if len(fits) == 1 else None


def _cased(code: str, pattern: str) -> str | None:
    return next((each for each in (code, code.upper(), code.lower()) if re.fullmatch(pattern, each)), None)


def _gapped(joined: str, pattern: str) -> Iterator[str]:
    """With one or two gaps, of a kind that the pattern has."""
    if len(joined) > _LONGEST_TO_REGAP or joined.isalpha():
        return
    signs = re.sub(r"\[[^]]*]", "", pattern).replace(r"\s", " ")
    for gap in (sign for sign in " -/" if sign in signs):
        for count in (1, 2):
            for cuts in combinations(range(1, len(joined)), count):
                yield gap.join(joined[i:j] for i, j in pairwise((0, *cuts, len(joined))))
