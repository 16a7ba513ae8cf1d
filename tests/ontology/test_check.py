import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from typer.testing import CliRunner

from llmdialog.cli import app
from llmdialog.errors import FileError
from llmdialog.ontology.loader import json_schema, load_assistant
from llmdialog.resources import ASSISTANTS
from llmdialog.review import review
from llmdialog.yamlfile import read_yaml

GOOD = """\
name: shop
domains:
  hire:
    data: bikes.csv
    slots:
      model: {type: enum}
      day: {type: date}
      days: {type: integer}
    intents:
      find: {action: search}
      book:
        requires: [model, day, days]
        action: record
"""
BUNDLED = sorted(ASSISTANTS.glob("*/assistant.yaml"))
OTHERS = sorted(Path(__file__).parents[2].glob("eval/assistants/*/assistant.yaml"))


@pytest.fixture
def changed(write):
    def change(old, new):
        assert old in GOOD
        write("bikes.csv", "model,price,cost\nWren,14,3\nSwift,32,9\n")
        write("code.py", "def book(model, colour): ...")
        return write("assistant.yaml", GOOD.replace(old, new, 1))

    return change


def slot(text):
    return "days: {type: integer}", f"days: {text}"


def intent(text):
    return "action: record", f"action: record\n        {text}"


def top(text):
    return "name: shop", f"name: shop\n{text}"


@pytest.mark.parametrize(
    ("change", "line", "cause"),
    [
        (("requires", "requries"), 12, "Did you mean 'requires'"),
        (("action: record", "action: recrod"), 13, "Did you mean 'record'"),
        (("action: record", "action: {pyhton: 'a:b'}"), 13, "Did you mean 'python'"),
        (("action: record", "action: {python: 'a:b', http: 'http://localhost'}"), 13, "Give search, record"),
        (("action: record", "action: {python: 'code:bok'}"), 13, "cannot be loaded"),
        (("action: record", "action: {python: 'code:book'}"), 13, "needs `colour`"),
        (("action: record", "action: {cancel: find}"), 13, "no record intent 'find'"),
        (("[model, day, days]", "[model, dya]"), 12, "Did you mean 'day'"),
        (("[model, day, days]", "model, day"), 12, "should be a list"),
        (("bikes.csv", "bike.csv"), 4, "there is no file"),
        (("bikes.csv", "bikes.csv\n    show: [prize]"), 5, "Did you mean 'price'"),
        (("bikes.csv", "bikes.csv\n    hide: [model]"), 5, "cannot be hidden"),
        (("  hire:", "  hire.it:"), 3, "no full stop"),
        (slot("{type: interger}"), 8, "Did you mean 'integer'"),
        (slot("{description: how long}"), 8, "needs `type`"),
        (slot("{type: integer, description: long, in days}"), 8, "text with a comma needs quotes"),
        (slot("{type: enum}"), 8, "needs `values`"),
        (slot("{type: enum, values: [one], default: two}"), 8, "'two' is not a value"),
        (slot("{type: integer, minimum: 5, maximum: 2}"), 8, "not in that order"),
        (slot("{type: integer, minimum: few}"), 8, "not a number"),
        (slot("{type: date, minimum: 2027-13-01}"), 8, "not in the calendar"),
        (slot("{type: integer, after: day}"), 8, "cannot come after"),
        (slot("{type: integer, when: {model: Wern}}"), 8, "Did you mean 'Wren'"),
        (slot("{type: integer, pattern: x}"), 8, "only for slots of type text"),
        (slot("{type: text, pattern: '('}"), 8, "pattern is not valid"),
        (slot("{type: integer, phrase: a while}"), 8, "must show {{ value }}"),
        (intent("confirm: no"), 14, "only for a Python or HTTP action"),
        (intent("capacity: {limit: 2, of: day}"), 14, "must be an integer"),
        (intent("say: '{{ model'"), 14, "template is not valid"),
        (top("timezone: London"), 2, "Did you mean 'Europe/London'"),
        (top("replies: {confirm: 'OK?'}"), 2, "must show {{ details }}"),
        (top("replies: {helo: Hi}"), 2, "Did you mean 'hello'"),
        (top("examples: gone.yaml"), 2, "there is no file"),
    ],
)
def test_a_mistake_has_its_file_line_and_cause(changed, change, line, cause):
    with pytest.raises(FileError, match=f"assistant.yaml:{line}: .*{re.escape(cause)}"):
        review(changed(*change))


@pytest.mark.parametrize(
    ("change", "line", "cause"),
    [
        (slot("{type: date}"), 8, "day and days cannot be told apart"),
        (slot("{type: enum, values: [Wren, Kite]}"), 8, "model and days cannot be told apart"),
        (slot("{type: enum, values: [a, b], synonyms: {a: [B]}}"), 8, "stands for both"),
        (slot("{type: integer, ask: 'How long for {{ modle }}?'}"), 8, "Did you mean 'model'"),
        (("{type: enum}", "{type: enum, values: [Wren]}"), 6, "the data has 'Swift'"),
        (("[model, day, days]", "[model, day]"), 8, "no intent uses days"),
        (("{action: search}", "{action: search, optional: day}"), 10, "day narrows no search"),
        (intent("say: '{{ price }} for {{ bike }}'"), 14, "{{ bike }} names nothing"),
        (intent("say: 'Take {model}'"), 14, "needs two braces"),
        (top("replies: {greet: '{{ shop }}'}"), 2, "{{ shop }} names nothing"),
        (top("faq: [{questions: Open?, answer: yes}, {questions: open, answer: no}]"), 2, "another answer"),
    ],
)
def test_a_doubt_is_a_warning(changed, change, line, cause):
    (warning,) = review(changed(*change))[1]
    assert re.search(f"assistant.yaml:{line}: warning: .*{re.escape(cause)}", warning)


def test_all_mistakes_are_reported_at_once(write):
    text = GOOD + "  other: {intents: {go: {action: record, requires: [x]}}}\ntimezone: Mars\n"
    with pytest.raises(FileError) as raised:
        load_assistant(write("assistant.yaml", text))
    assert sorted(int(problem.split(":")[1]) for problem in raised.value.problems) == [4, 14, 15]


def test_prompts_and_tests_are_checked_too(write, changed):
    path = changed(*top("prompts: prompts"))
    write("prompts/turns.jinja", "")
    write("tests.yaml", "- {name: a, turns: [{user: hi, state: {hire.dya: null}}]}")
    assert [each.split("Did you mean ")[1] for each in review(path)[1]] == ["'turn.jinja'?", "'hire.day'?"]
    write("prompts/turn.jinja", "\n{% if %}")
    with pytest.raises(FileError, match=r"turn\.jinja:2: "):
        review(path)


def test_the_command_fails_on_a_warning_only_when_strict(changed):
    path = str(changed(*slot("{type: date}")))
    result = CliRunner().invoke(app, ["check", path])
    assert (result.exit_code, "with 1 warning." in result.output) == (0, True)
    assert CliRunner().invoke(app, ["check", path, "--strict"]).exit_code == 2


def test_values_mean_what_their_author_meant(write):
    write("more.yaml", "")
    text = """
    name: 007
    reword: off
    examples: more.yaml
    domains:
      d:
        slots:
          country: {type: enum, values: [no, NO way, 007, 1.50, 12], default: 1.50, synonyms: {No: Norway}}
          at: {type: Time, minimum: 9am, maximum: 19:30, default: 12.15}
          rush: {type: boolean, default: no, shared: yes}
          extras: {type: list, values: Lock, default: lock, when: {rush: yes, country: [12, no]}}
        intents:
          go: {action: Record, requires: country, optional: , description: 2027}
    faq:
      - {questions: Open?, answer: no}
    """
    assistant = load_assistant(path := write("assistant.yaml", text))
    country, at, rush, extras = assistant.slots()
    assert (assistant.name, assistant.reword, assistant.faq[0].answer) == ("007", False, "no")
    assert assistant.examples == (path.with_name("more.yaml"),)
    assert (country.values, country.default) == (("no", "NO way", "007", "1.50", "12"), "1.50")
    assert country.synonyms == {"no": ("Norway",)}
    assert (at.minimum, at.maximum, at.default) == ("09:00", "19:30", "12:15")
    assert (rush.default, rush.shared) == (False, True)
    assert (extras.default, extras.when) == (["Lock"], {"rush": True, "country": ["12", "no"]})
    assert assistant.intent("d.go").slots == ("country",)


def test_a_handoff_is_off_until_its_url_is_set(changed, monkeypatch):
    path = changed(*top("handoff: {http: $DESK_URL}"))
    assert load_assistant(path).handoff is None
    monkeypatch.setenv("DESK_URL", "http://localhost")
    assert load_assistant(path).handoff.kind == "http"


@pytest.mark.parametrize("path", BUNDLED + OTHERS, ids=lambda path: path.parent.name)
def test_our_own_assistants_are_clean(path):
    assert review(path)[1] == []


def keys_of(node):
    for key, value in (
        node.items() if isinstance(node, dict) else enumerate(node if isinstance(node, list) else ())
    ):
        yield key, value
        yield from keys_of(value)


def schema_keys(name):
    return [
        pair for key, value in keys_of(json_schema(name)) if key == "properties" for pair in value.items()
    ]


def test_the_bundled_assistants_show_every_business_key():
    used = {key for path in BUNDLED for key, _ in keys_of(read_yaml(path).data)}
    unused = {key for key, _ in schema_keys("assistant")} - used
    assert unused == {"prompts", "generate", "from", "table", "encoding"}


@pytest.mark.parametrize("name", ["assistant", "tests"])
def test_an_editor_can_explain_every_key(name):
    Draft202012Validator.check_schema(json_schema(name))
    assert [key for key, rule in schema_keys(name) if "description" not in rule] == []


def test_a_rows_details_are_not_the_customers(write):
    write("a.csv", "name,phone,address\nRoma,01223 111222,1 Mill Lane\n")
    text = """
    name: a
    domains:
      d:
        data: a.csv
        slots:
          place: {type: enum, column: name}
          name: {type: text, description: the customer's}
          phone: {type: phone}
          address: {type: text}
        intents: {book: {requires: [place, name, phone, address], action: record}}
    """
    assistant, (warning,) = review(write("assistant.yaml", text))
    assert [slot.name for slot in assistant.domains["d"].filters] == ["place", "address"]
    assert "address is taken from the chosen row" in warning
