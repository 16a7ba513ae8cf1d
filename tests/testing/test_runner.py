from xml.etree import ElementTree

import pytest
from support import NOW, Chat

from llmdialog.errors import FileError
from llmdialog.testing.cases import as_test, load_cases
from llmdialog.testing.runner import junit_xml, run_case

SQL = {
    "canoes": "UPDATE hire SET intent='find', kind='canoe';",
    "Otter friday 9am Ida": "UPDATE hire SET boat='Otter', day='friday', time='9am', name='Ida';",
    "yes": "CALL yes;",
}


def sql(message):
    return SQL.get(message) or f"UPDATE hire SET intent='cancel', reference='{message.split()[-1]}';"


def run(tmp_path, text):
    agent = Chat().agent
    agent.engine.script = lambda request: sql(request.prompt.split("user: ")[-1].split("\n")[0])
    (tmp_path / "tests.yaml").write_text(text, "utf-8")
    (case,) = load_cases(tmp_path / "tests.yaml", agent.assistant)
    return run_case(agent, case, NOW)


@pytest.mark.parametrize(
    ("expectation", "differences"),
    [
        ("state: {hire.kind: CANOE, hire.day: null}, says: [heron], never_says: Teal", []),
        ("state: {hire.kind: {is_set: true}}", []),
        ("state: {hire.kind: {any_of: [kayak, canoe]}}", []),
        ("actions: [{name: hire.find, rows: [{boat: Heron, price: 18}]}]", []),
        ("actions: [{name: hire.find, rows: [{Boat: Heron}]}], state: {hire.kind: {any_of: canoe}}", []),
        ("events: faq", ["events: expected faq, got none"]),
        ("state: {hire.kind: kayak}", ['hire.kind: expected "kayak", got "canoe"']),
        ("state: {hire.kind: null}", ['hire.kind: expected nothing, got "canoe"']),
        ("asks: hire.day", ['asks: expected "hire.day", got nothing']),
        ("events: [faq]", ["events: expected faq, got none"]),
        ("never_says: Heron", ['the reply says "Heron"']),
        ("actions: [{name: hire.book}]", ["hire.book did not run"]),
        (
            "actions: [{name: hire.find, rows: [{seats: 9}]}]",
            ['hire.find gave no row like {"seats": 9}, but [{"seats": "3"}, {"seats": "2"}, {"seats": "4"}]'],
        ),
    ],
)
def test_each_key_checks_what_it_names(tmp_path, expectation, differences):
    assert (
        run(tmp_path, f"- {{name: t, turns: [{{user: canoes, {expectation}}}]}}").differences == differences
    )


def test_an_action_that_is_not_listed_fails_the_turn(tmp_path):
    result = run(tmp_path, "- {name: t, turns: [{user: Otter friday 9am Ida}, {user: yes}]}")
    failure = ElementTree.fromstring(junit_xml("lakeside", [result])).find("testcase/failure")
    assert failure.get("message") == "hire.book ran, and should not have" and result.acted_wrongly


def test_a_misspelt_slot_is_an_error(tmp_path):
    with pytest.raises(FileError, match=r"tests.yaml:1: .*hire.knid.*hire.kind"):
        run(tmp_path, "- {name: t, turns: [{user: canoes, state: {hire.knid: null}}]}")


def test_a_saved_chat_passes(tmp_path):
    chat = Chat()
    turns = [(message, chat(message, sql).to_json()) for message, sql in SQL.items()]
    result = run(tmp_path, as_test("saved", NOW, turns))
    assert result.passed and result.case.steps[-1].expects["actions"][0]["name"] == "hire.book"


def test_a_saved_chat_passes_with_a_new_reference(tmp_path):
    chat = Chat()
    turns = [(message, chat(message, sql(message)).to_json()) for message in SQL]
    reference = turns[-1][1]["actions"][0]["result"]["reference"]
    for message in (f":) drop {reference.lower()}", "yes"):
        turns.append((message, chat(message, sql(message)).to_json()))
    result = run(tmp_path, as_test("saved", NOW, turns))
    assert result.passed and result.turns[-1].actions[0]["name"] == "hire.cancel"
