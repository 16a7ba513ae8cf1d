"""Phone numbers and email addresses."""

import re
from collections.abc import Iterator

import phonenumbers
from phonenumbers import ValidationResult

from llmdialog.recognisers.spelling import Span

_PHONE = re.compile(
    r"(?<![\w+])(?<!\d[:/–-])(?!\d{4}-\d\d-\d\d|\d\d?\.\d\d ?[–-] ?\d\d?\.\d\d(?![.\d]))"
    r"(?:\+?\(?\d(?:(?!\. )[ ().–-]{0,2}\d){6,16}|\d{3,4} [–-] \d{3,4} [–-] \d{3,4}|\d{3}/\d{3}-\d{4})"
    r"(?![^\Wx]|[:/]\d\d?\b)"
)
# A count beside a number that is whole without it: "for 4 07700 900123", "07700 900123 4 people".
_COUNT_BEFORE = re.compile(r"(?:[2-9]|[1-9]\d(?= 0)|1(?= 0)) (?=(?:\D*\d){10})")
_COUNT_AFTER = re.compile(r"((?:\D*\d){7,}\D*\d{3}) \d\d?")
_EMAIL = re.compile(
    r"(?<![\w+])(?<!\w[.'’-])(?<!\w\.\.)\w(?:\.?[\w+'’-]){0,63}@(?:[\w-]{1,63}\.){1,8}[^\W\d_]{2,24}"
)


def find_phones(text: str) -> Iterator[Span]:
    for match in _PHONE.finditer(text):
        start, end = match.span()
        if count := _COUNT_BEFORE.match(text, start, end):
            start = count.end()
        if not match[0].startswith(("+", "00")) and (whole := _COUNT_AFTER.fullmatch(text, start, end)):
            end = whole.end(1)
        yield Span(start, end)


def find_emails(text: str) -> Iterator[Span]:
    return (Span(*match.span()) for match in _EMAIL.finditer(text))


def read_phone(words: str, region: str | None) -> str | None:
    """The number as typed, less spaces and punctuation, if it is a possible one."""
    if not (span := next(find_phones(words), None)):
        return None
    number = re.sub(r"[^\d+]", "", words[span.start : span.end])
    if region is None and not number.startswith("+"):
        return number
    try:
        verdict = phonenumbers.is_possible_number_with_reason(phonenumbers.parse(number, region))
    except phonenumbers.NumberParseException:
        return None
    possible = (ValidationResult.IS_POSSIBLE, ValidationResult.IS_POSSIBLE_LOCAL_ONLY)
    return number if verdict in possible else None


def read_email(words: str) -> str | None:
    spoken = re.sub(r" at | ?@ ?", "@", words.strip()).replace(" dot ", ".")
    match = _EMAIL.search(words) or _EMAIL.fullmatch(spoken)
    return match[0].replace("’", "'") if match else None
