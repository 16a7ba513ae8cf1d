"""Phone numbers and email addresses."""

import re

import phonenumbers
from phonenumbers import ValidationResult

PHONE = re.compile(r"(?<![\w:/+-])(?!\d{4}-\d\d-\d\d)\+?\(?\d(?:[ ().-]{0,2}\d){6,14}(?![\w:/])")
EMAIL = re.compile(r"(?<![\w.+'-])\w[\w.+'-]{0,63}@(?:[\w-]{1,63}\.){1,8}[^\W\d_]{2,24}")


def read_phone(words: str, region: str | None) -> str | None:
    """The number as typed, less spaces and punctuation, if it is a possible one."""
    if not (match := PHONE.search(words)):
        return None
    number = re.sub(r"[^\d+]", "", match[0])
    if region is None and not number.startswith("+"):
        return number
    try:
        verdict = phonenumbers.is_possible_number_with_reason(phonenumbers.parse(number, region))
    except phonenumbers.NumberParseException:
        return None
    possible = (ValidationResult.IS_POSSIBLE, ValidationResult.IS_POSSIBLE_LOCAL_ONLY)
    return number if verdict in possible else None


def read_email(words: str) -> str | None:
    match = EMAIL.search(words)
    return match[0] if match else None
