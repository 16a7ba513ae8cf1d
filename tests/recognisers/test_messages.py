"""Values as customers type them, inside whole messages: the hint, and what the words are read as."""

import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from support import NOW

from llmdialog.ontology.model import Assistant, Domain, Slot
from llmdialog.understanding.context import Context
from llmdialog.understanding.evidence import gather
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.rules import check_rules
from llmdialog.understanding.support import supported_words
from llmdialog.understanding.values import Invalid, Reader


def slot(name, kind, **keys):
    return Slot(domain="d", name=name, type=kind, **keys)


def enum(name, values):
    return slot(name, "enum", values=tuple(values.split(";")))


def assistant_of(slots, timezone="Europe/London"):
    domain = Domain(name="d", slots={each.name: each for each in slots})
    return Assistant(name="a", timezone=timezone, domains={"d": domain})


SLOTS = [
    slot("day", "date"),
    slot("out", "date", after="day"),
    slot("bought", "date", dates="past"),
    slot("dob", "date"),
    slot("time", "time"),
    slot("until", "time", after="time"),
    *(slot(name, "integer") for name in ("people", "nights", "days", "minutes")),
    *(slot(name, "number") for name in ("hours", "price", "budget")),
    slot("phone", "phone"),
    slot("email", "email"),
    slot("order", "text", pattern=r"[A-Z]{2}-\d{5}"),
    slot("postcode", "text", pattern=r"[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}"),
    slot("plate", "text", pattern=r"[A-Z]{2}\d\d [A-Z]{3}"),
    slot("sortcode", "text", pattern=r"\d\d-\d\d-\d\d"),
    enum(
        "dish",
        "Margherita;Pepperoni;Four Cheese;Fish & Chips;Mac and Cheese;Caesar Salad;Chicken Caesar Wrap;"
        "Hawaiian;BBQ Chicken;Vegetarian Burger;Chicken Curry",
    ),
    enum("drink", "Coke;Diet Coke;Cappuccino;Espresso;Orange Juice;7 Up"),
    enum("place", "Saint Mary's;King's Cross;High Street;Station Road;Mount Eden;Terminal 2;Terminal 5"),
    enum("doctor", "Dr O'Brien;Dr Anita Patel;Dr McDonald"),
    enum("model", "iPhone 15;iPhone 15 Pro;Galaxy S24"),
    enum("size", "small;medium;large;extra large"),
]
NAMED = {each.name: each for each in SLOTS}
LEXICON = Lexicon(SLOTS)
ZONES = {"US": "America/New_York", "AU": "Australia/Sydney", "IE": "Europe/Dublin"}
LINE = re.compile(r"(~)?(?:(US|AU|IE|\?\w+|@\S+|\w+=\S+): )?(.*)")
VALUE = re.compile(r"\[(.*?)\|(\w+)\|(.*?)\]")
LINES = Path(__file__).with_name("messages.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", [line for line in LINES if not line.startswith("#")])
def test_a_message_is_hinted_and_read(line):
    loose, setting, marked = LINE.fullmatch(line).groups("")
    held = dict([setting.split("=")]) if "=" in setting else {}
    context = Context(now=NOW, state={"d": held}, domain="d", asks=NAMED.get(setting[1:]))
    if setting.startswith("@"):
        context = replace(context, now=datetime.fromisoformat(f"2027-{setting[1:]}"))
    message = VALUE.sub(r"\1", marked)
    evidence = gather(message, SLOTS, LEXICON, context)
    reader = Reader(assistant_of(SLOTS, ZONES.get(setting, "Europe/London")), LEXICON, context, message)
    assert VALUE.search(marked) or not evidence
    for words, name, expected in VALUE.findall(marked):
        wanted = NAMED[name]
        try:
            held[name] = reader.read(wanted, supported_words(reader, evidence, wanted, words, 1))
        except Invalid:
            assert expected == "!"
            continue
        assert str(held[name]).removeprefix("2027-") == expected
        assert loose or any(piece.words == words and wanted in piece.slots for piece in evidence)


def test_the_small_hours_end_a_day_that_runs_past_midnight():
    hours = {"minimum": "18:00", "maximum": "02:00"}
    start, end = slot("start", "time", **hours), slot("end", "time", after="start", **hours)
    bar = assistant_of([slot("day", "date", dates="future"), start, end])

    def check(changed, value, **held):
        check_rules(bar, changed, value, Context(now=NOW, state={"d": {"day": "2027-03-01", **held}}))

    check(start, "00:30")
    check(end, "01:00", start="22:00")
    with pytest.raises(Invalid):
        check(end, "23:00", start="00:30")
