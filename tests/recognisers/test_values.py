from contextlib import suppress
from datetime import date, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import NOW

from llmdialog.ontology.model import Slot
from llmdialog.recognisers.contacts import read_email, read_phone
from llmdialog.recognisers.dates import Calendar, in_past_tense
from llmdialog.recognisers.numbers import read_number
from llmdialog.recognisers.times import Clock
from llmdialog.understanding.lexicon import Lexicon


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("today", "03-01"),
        ("tmrw", "03-02"),
        ("the day after tomorrow", "03-03"),
        ("monday", "03-08"),
        ("this monday", "03-01"),
        ("fridya", "03-05"),
        ("next tuesday", "03-09"),
        ("a week on thursday", "03-11"),
        ("in three weeks", "03-22"),
        ("the twenty-first", "03-21"),
        ("Sept 3rd", "09-03"),
        ("4/5", "05-04"),
        ("sunday 7 march", "03-07"),
        ("2027-11-30", "11-30"),
        ("christmas eve", "12-24"),
    ],
)
def test_dates_look_forward(words, expected):
    assert Calendar(NOW.date()).read(words) == date.fromisoformat(f"2027-{expected}")


def test_dates_follow_tense_and_region():
    assert in_past_tense("it broke on friday") and not in_past_tense("I was hoping for friday")
    assert Calendar(NOW.date(), backwards=True).read("friday") == date(2027, 2, 26)
    assert Calendar(NOW.date(), month_first=True).read("4/5") == date(2027, 4, 5)
    assert Calendar(NOW.date()).read("2 february") == date(2028, 2, 2)


@pytest.mark.parametrize("words", ["30 february", "monday 5 march", "the 32nd"])
def test_dates_that_do_not_exist(words):
    with pytest.raises(ValueError):
        Calendar(NOW.date()).read(words)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("6.45pm", "18:45"),
        ("07:15", "07:15"),
        ("12am", "00:00"),
        ("midday", "12:00"),
        ("ten to nine in the morning", "08:50"),
        ("quartr to 5", "16:45"),
        ("half four", "16:30"),
        ("nine thirty", "09:30"),
        ("2ish", "14:00"),
        ("in half an hour", "10:30"),
    ],
)
def test_times(words, expected):
    assert Clock(now=NOW).read(words) == time.fromisoformat(expected)


def test_a_bare_hour_follows_the_opening_hours():
    assert Clock(hours=(time(17), time(23))).read("9") == time(21)
    assert Clock(hours=(time(5), time(13))).read("6") == time(6)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("forty-two", 42),
        ("two hundred and five", 205),
        ("£1,250.50", 1250.5),
        ("3,5", 3.5),
        ("2k", 2000),
        ("half a dozen", 6),
        ("a dozen", 12),
        ("three dozen", 36),
        ("a tenner", 10),
        ("me and my two sons", 3),
        ("several", None),
    ],
)
def test_numbers(words, expected):
    assert read_number(words) == expected


def test_contacts():
    assert read_phone("(020) 7946-0958", "GB") == "02079460958"
    assert read_phone("+33 1 99 00 12 34", "GB") == "+33199001234"
    assert read_phone("0123", "GB") is None
    assert read_email("it's o'hara@mail.example.org.") == "o'hara@mail.example.org"
    assert read_email("kim at example") is None


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("creme brulee", ["Crème Brûlée"]),
        ("cheese cakes", ["cheesecake"]),
        ("chesecake", ["cheesecake"]),
        ("pud", ["Sticky Toffee Pudding"]),
        ("tart", ["Lemon Tart", "Treacle Tart"]),
        ("gelato", ["ice cream"]),
        ("soup", []),
    ],
)
def test_listed_values(words, expected):
    values = (
        "Crème Brûlée",
        "cheesecake",
        "Sticky Toffee Pudding",
        "Lemon Tart",
        "Treacle Tart",
        "ice cream",
    )
    slot = Slot(domain="d", name="dessert", type="enum", values=values, synonyms={"ice cream": ("gelato",)})
    assert Lexicon([slot]).read(slot, words) == expected


PIECES = [
    "the",
    "0",
    "31st",
    "99",
    "24",
    "12",
    "feb",
    "next",
    "week",
    "half",
    "to",
    "pm",
    "in",
    "days",
    "٣",
    "İ",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*PIECES, *" :./-,"]) | st.text(max_size=3), max_size=8),
    st.sampled_from(["", " "]),
)
def test_any_words_give_a_value_or_none(pieces, gap):
    words = gap.join(pieces)
    assert isinstance(read_number(words), int | float | None)
    assert isinstance(Clock(now=NOW).read(words), time | None)
    with suppress(ValueError):
        assert isinstance(Calendar(NOW.date()).read(words), date | None)
