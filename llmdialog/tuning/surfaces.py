"""Random values, as people type them."""

import re
import string
from random import Random

from faker import Faker

from llmdialog.ontology.model import Slot
from llmdialog.recognisers.spelling import MONTHS, WEEKDAYS
from llmdialog.recognisers.words import FUNCTION_WORDS

_COUNTING = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_COUNTING_ON = (*_COUNTING, "twelve", "thirteen", "fourteen", "fifteen")
_LOCALES = ("en_GB", "en_GB", "en_US", "en_US", "en_IE", "en_IN", "en_NZ", "it_IT", "nl_NL", "sv_SE", "sw")
# Names that a recogniser takes for something else.
_TRICKY_NAMES = (
    "April",
    "August",
    "Summer",
    "Dawn",
    "Will",
    "Mark",
    "Hope",
    "Sunday",
    "Bill",
    "Jan",
    "Green",
)
_FAKERS = {locale: Faker(locale) for locale in _LOCALES}


def typo(rng: Random, text: str) -> str:
    words = list(re.finditer(r"[a-z]{4,}", text))
    if not words:
        return text
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    here, after = text[at], text[at + 1]
    return (
        text[:at]
        + rng.choice((after, after + here, here * 2 + after, rng.choice("aeiou") + after))
        + text[at + 2 :]
    )


def gibberish(rng: Random) -> str:
    keys = rng.choice(("qwertyuiop", "asdfghjkl", "zxcvbnm", string.ascii_lowercase, ".,/?!#*-"))
    return " ".join("".join(rng.choices(keys, k=rng.randint(2, 7))) for _ in range(rng.choice((1, 1, 2))))


def listed(rng: Random, slot: Slot, value: str) -> str:
    """A listed value: whole, in part, by a synonym, in the plural or mistyped."""
    words, luck = value.split(), rng.random()
    if slot.synonyms.get(value) and luck < 0.3:
        return rng.choice(slot.synonyms[value])
    if len(words) > 1 and value[0].isupper() and luck < 0.45:
        others = " ".join(other for other in slot.values if other != value).split()
        own = [w for w in words if w not in others and len(w) > 3 and w.lower() not in FUNCTION_WORDS]
        if own:
            title = f"{words[0]} " if words[0].rstrip(".") in ("Dr", "Mr", "Mrs", "Ms", "Prof") else ""
            value = title + rng.choice((own[0], own[-1]))
    elif len(words) == 1 and value.isalpha() and luck > 0.94:
        value = (
            value[: rng.randint(3, 5)] if len(value) > 5 and luck > 0.98 else value.removesuffix("s") + "s"
        )
    value = typo(rng, value) if rng.random() < 0.1 else value
    return value.lower() if rng.random() < 0.4 else value


def number(rng: Random, slot: Slot) -> str:
    low, high = float(slot.minimum or 0), float(slot.maximum or 10)
    amount = low + (high - low) * rng.random() ** 1.5
    if rng.random() < 0.05:
        amount = high * rng.uniform(1.2, 5)  # code refuses it; the model must still say where it belongs
    if slot.type == "number" and high < 60 and rng.random() < 0.3:
        return f"{round(amount * 2) / 2:.{rng.choice((1, 2))}f}"
    whole = round(amount, -1 if amount > 40 and low < 1900 else 0)
    return _COUNTING_ON[int(whole)] if 0 <= whole < 16 and rng.random() < 0.35 else str(int(whole))


def day(rng: Random) -> str:
    weekday, month, n = rng.choice(WEEKDAYS), rng.choice(MONTHS), rng.randint(1, 31)
    weekday = rng.choice(
        (weekday, weekday, weekday.title(), weekday[:3], weekday.title(), typo(rng, weekday))
    )
    month = rng.choice((month, month.title(), month[:3]))
    nth = f"{n}{'th' if 10 < n < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(n % 10, 'th')}"
    forms = {
        weekday: 9,
        f"{rng.choice(('next', 'this'))} {weekday}": 3,
        rng.choice(("tomorrow", "tomorrow", "tomorrow", "tmrw", "tomorow", "today", "today", "tonight")): 7,
        f"the {nth}": 4,
        rng.choice((f"{n} {month}", f"{nth} {month}", f"the {nth} of {month}", f"{month} {nth}")): 6,
        rng.choice((f"{weekday} the {nth}", f"{weekday} {n} {month}", f"{weekday} next week")): 2,
        rng.choice((f"{n}/{rng.randint(1, 12)}", f"2026-{rng.randint(10, 12)}-{rng.randint(10, 28)}")): 1,
        rng.choice(("the day after tomorrow", "day after tomorrow", f"a week on {weekday}", "in 3 days")): 2,
    }
    return rng.choices(list(forms), list(forms.values()))[0]


def clock(rng: Random) -> str:
    hour, minute = rng.randint(1, 12), rng.choice(("00", "15", "30", "30", "45", "10", "20"))
    half, spoken = rng.choice(("am", "pm", "pm", " pm", " am", " PM")), _COUNTING_ON[hour]
    part = rng.choice(("", "", " in the morning", " in the afternoon", " in the evening"))
    offset = rng.choice(("half", "half past", "quarter past", "quarter to", "ten past", "twenty to"))
    forms = {
        f"{hour}{half}": 9,
        f"{hour}{rng.choice(':.')}{minute}{rng.choice((half, ''))}": 7,
        f"{rng.randint(6, 22):02}:{minute}": 3,
        rng.choice((str(hour), str(hour), spoken)) + part: 5,
        f"{offset} {rng.choice((spoken, spoken, hour))}{part}": 3,
        rng.choice(("noon", "midday", f"{hour}ish", f"{spoken} o'clock", f"{spoken} thirty")): 2,
    }
    return rng.choices(list(forms), list(forms.values()))[0]


def digits(rng: Random, layout: str) -> str:
    return re.sub("#", lambda _: str(rng.randrange(10)), layout)


def phone(rng: Random) -> str:
    british = (
        "07#########",
        "07#########",
        "07### ######",
        "07### ### ###",
        "01### ######",
        "+44 7#########",
    )
    return digits(rng, rng.choice((*british, "###-###-####", "(###) ###-####", "555 ####", "0####")))


def text(rng: Random, kind: str) -> str:
    """A `person`, `address`, `city`, `company`, `code` or `email`."""
    fake = _FAKERS[rng.choice(_LOCALES if kind == "person" else _LOCALES[:4])]
    fake.seed_instance(rng.getrandbits(32))
    match kind:
        case "person":
            first = rng.choice(_TRICKY_NAMES) if rng.random() < 0.08 else fake.first_name()
            last = fake.last_name()
            return rng.choices((f"{first} {last}", last, first, f"Mrs {last}"), (13, 4, 2, 1))[0]
        case "address":
            kinds = (
                "Road",
                "Street",
                "Lane",
                "Close",
                "Avenue",
                "Way",
                "Drive",
                "St",
                "Rd",
                "Terrace",
                "Court",
            )
            name = rng.choice((fake.last_name(), fake.word().title(), fake.word().title()))
            street = f"{rng.choice((rng.randint(1, 12), rng.randint(1, 250)))} {name} {rng.choice(kinds)}"
            flat = (
                f"{rng.choice(('Flat', 'Apt', 'Unit'))} {rng.randint(1, 14)}{rng.choice((',', ''))} {street}"
            )
            return rng.choices(
                (street, flat, f"{street}, {fake.city()}", f"{street} {fake.postcode()}"), (7, 2, 1, 1)
            )[0]
        case "code":
            letters = "".join(rng.choices(string.ascii_uppercase, k=rng.randint(1, 3)))
            mixed = "".join(rng.choices(string.ascii_uppercase + string.digits, k=8))
            plain = letters + rng.choice(("-", "-", "")) + digits(rng, "#" * rng.randint(3, 6))
            return rng.choices((plain, f"{mixed[:4]}-{mixed[4:]}", digits(rng, "#####")), (7, 2, 1))[0]
        case "email":
            return f"{fake.user_name()}@{rng.choice((fake.free_email_domain(), fake.domain_name()))}"
    return str(fake.city() if kind == "city" else fake.company())
