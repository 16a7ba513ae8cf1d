"""Amounts and counts."""

import re

from llmdialog.recognisers.spelling import respell

_NAMED = {"a couple": 2, "a pair": 2, "both of us": 2, "pair of us": 2, "fiver": 5, "tenner": 10}
_BARE = {**dict.fromkeys(("a", "an", "single", "a single"), 1), "no": 0, "none": 0}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "grand": 1000, "k": 1000, "million": 10**6}
_ALONE = r"(?:just|only) (?:me|myself)(?! and|,| &| plus| ?\+)|on my own|by myself"
_PEOPLE = (
    r"(?:(?:best|little|older|younger|other|old) )?"
    r"(?:(?:(?:grand|step|girl|boy|house|flat|room|work) ?)?"
    r"(?:wife|husband|hubby|missus|mrs|partner|spouse|fianc[eé]e?|other half|friend|mate|pal"
    r"|colleague|coworker"
    r"|boss|mum|mom|mam|mother|dad|father|parent|son|daughter|kid|child|baby|toddler|brother|sister|cousin|aunt"
    r"|auntie|uncle|niece|nephew|nan|gran|grandma|grandpa|grandad|gf|bf|boy|girl|lad|teen|teenager|adult|guest"
    r"|neighbou?r)(?:ren|s)?|others|people|buddy|buddies)\b"
)
_COMPANION = (
    rf"(?:(?:my|a|our|the) )?(?:\d\d?[ -]years?[ -]old\b(?: {_PEOPLE})?"
    rf"|(?:\d\d? |couple (?:of )?|few )?{_PEOPLE})"
)
_AND = r"(?:,? (?:and|&|plus|n) | ?\+ ?)"
_I = r"i\b(?! (?:want|need|would|will|am|have|can|do)|')"
_PARTY = (
    rf"(?:my {_PEOPLE}, )*(?:me|myself)(?:,? {_COMPANION})*(?:{_AND}{_COMPANION})+"
    rf"|(?:my {_PEOPLE}, )*{_COMPANION} (?:and|&) (?:myself|me|{_I})(?:{_AND}{_COMPANION})*"
    r"|(?:me|myself)(?: plus | ?\+ ?)\d\d?"
)
_GROUPS = re.compile(rf"\d\d? {_PEOPLE}(?:(?:{_AND}|,? )\d\d? {_PEOPLE})+")
_DIGITS = (
    r"(?<![\w.])(?<![a-z]-)-?(?:\d{1,3}(?:(?:,\d{3})+|(?: 000)+)|\d{1,15})"
    r"(?:(?:\.| point )\d{1,6}|,\d{1,2}(?!\d))?(?!\d)"
)
_GRAND = r"grand(?! (?!(?:a|and|at|for|from|if|in|into|is|max|on|or|per|please|pls|to|tops)\b)[a-z])"
NUMBER = re.compile(
    r"(?:(?P<some>(?<!thanks )\b(?:a couple(?: of)?|half a|half|a few|several|a))"
    rf"|(?P<many>{_DIGITS})(?: and a half)?)"
    rf" ?(?P<scale>dozen|hundred|thousand|million|{_GRAND}|(?<![a-z] )(?<![a-z])k)\b"
    rf"|\b(?P<named>{'|'.join(_NAMED)})\b|\b(?P<party>{_PARTY})\b|\b(?P<alone>{_ALONE})\b"
    r"|\b(?P<round>hundred|thousand)\b"
    rf"|(?P<digits>(?<=\bx)\d{{1,3}}|{_DIGITS})(?!st\b|nd\b|rd\b|th\b)(?: and a half)?"
)
_SOME = {"a couple of": 2, "a couple": 2, "half a": 0.5, "half": 0.5, "a": 1}
_POUNDS_AND_PENCE = re.compile(
    r"(\d+) (?:(?:pound|quid|dollar|buck|euro)s? (?:and )?)?(\d\d)(?: ?p| pence| cents)?"
)


def read_number(words: str) -> int | float | None:
    text = respell(words).text.strip()
    if _GROUPS.fullmatch(text):
        return _heads(text)
    match = NUMBER.search(text)
    if not match:
        return _BARE.get(text)
    if match["named"]:
        return _NAMED[match[0]]
    if match["round"]:
        return _SCALES[match[0]]
    if match["alone"]:
        return 1
    if match["party"]:
        others = _heads(match[0])
        return None if others is None else 1 + others
    if match["some"] and match["some"] not in _SOME:
        return None
    digits = re.sub(r"[, ](?=\d{3})", "", (match["many"] or match["digits"] or "").replace(" point ", "."))
    number = float(digits.replace(",", ".") or _SOME[match["some"]]) + 0.5 * (" and a half" in match[0])
    return _tidy(number * _SCALES.get(match["scale"], 1))


def read_money(words: str) -> int | float | None:
    """In pounds, dollars or euros."""
    text = respell(words).text.strip(" £$€")
    if split := _POUNDS_AND_PENCE.fullmatch(text):
        in_hundreds = int(split[1]) < 10 and text == f"{split[1]} {split[2]}"  # "two fifty" may be 250
        return None if in_hundreds else _tidy(float(f"{split[1]}.{split[2]}"))
    if scaled := re.fullmatch(r"(\d{1,4}(?:\.\d{1,3})?) ?(m|mil|p|pence|c|cents)", text):
        return _tidy(float(scaled[1]) * (10**6 if scaled[2].startswith("m") else 0.01))
    return read_number(words)


def _heads(text: str) -> int | None:
    """None if the words do not say how many, as in "my kids"."""
    total = 0
    for each in re.findall(rf"\b(?:{_COMPANION}|\d\d?)", text):
        if count := re.search(r"\d+\b(?![ -]year)", each):
            total += int(count[0])
        elif re.search(r"couple|parents", each):
            total += 2
        elif re.search(r"(?:(?<!missu)(?<!mr)(?<!bos)s|ren|people)$", each):
            return None
        else:
            total += 1
    return total


def _tidy(number: float) -> int | float:
    number = round(number, 6)
    return int(number) if number.is_integer() else number
