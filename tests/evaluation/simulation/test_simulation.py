import json
import re
from dataclasses import replace
from datetime import date

import pytest
from oracle import Oracle
from support import NOW, ScriptedEngine
from typer.testing import CliRunner

from llmdialog import Agent, load_assistant
from llmdialog.cli import app
from llmdialog.errors import UsageError
from llmdialog.evaluation.simulation import Habits, make_users, rehearsal, run_episode, summarise
from llmdialog.evaluation.simulation.phrases import phrases
from llmdialog.resources import PACKAGE
from llmdialog.yamlfile import read_yaml

CALM = Habits(noise=0, changes=0)
KENNELS = """
name: kennels
timezone: America/Chicago
domains:
  stay:
    description: boarding a dog
    slots:
      chip: {type: text, pattern: '[A-Z]{2}-\\d{4}', description: the microchip}
      arrival: {type: date, dates: future, weekdays: [monday, friday]}
      departure: {type: date, after: arrival}
      drop_off: {type: time, minimum: "07:00", maximum: "09:00"}
      weight: {type: number, minimum: 2, maximum: 70}
      medicine: {type: boolean}
      doses: {type: integer, minimum: 1, maximum: 4, when: {medicine: true}}
      treats: {type: list, values: [biscuits, liver, carrots]}
      email: {type: email}
      phone: {type: phone}
    intents:
      book:
        description: board a dog
        requires: [chip, arrival, departure, drop_off, weight, medicine, doses, email, phone]
        optional: [treats]
        action: ACTION
"""
BACK_END = """
from pathlib import Path
from llmdialog import Failure, Refusal

def book(**values):
    with Path(__file__).with_name("calls").open("a") as file:
        file.write(values["drop_off"] + "\\n")
    BODY
"""


@pytest.fixture
def kennels(tmp_path):
    def make(body=None, text=KENNELS):
        module = f"back_end_{tmp_path.name}"
        (tmp_path / f"{module}.py").write_text(BACK_END.replace("BODY", body or "pass"))
        action = f'{{python: "{module}:book"}}' if body else "record"
        (tmp_path / "assistant.yaml").write_text(text.replace("ACTION", action))
        return load_assistant(tmp_path)

    return make


def simulate(assistant, engine, count, habits=CALM, **options):
    episodes = []
    with Agent(replace(assistant, reword=False), engine=engine, store=":memory:") as shared:
        for user in make_users(assistant, range(count), NOW, habits=habits, **options):
            with shared.with_store(":memory:") as agent:
                episodes.append(run_episode(agent, user))
    return episodes


@pytest.mark.parametrize("name", ["city-guide", "bike-shop"])
def test_a_tracker_that_makes_no_mistakes_reaches_every_goal(name, monkeypatch):
    assistant = load_assistant(name)
    episodes = simulate(assistant, Oracle(monkeypatch), 20, Habits(noise=0, changes=0.5))
    assert [each.transcript() for each in episodes if each.outcome not in ("success", "blocked")] == []
    summary = summarise(episodes)
    assert (summary.task_success, summary.wrong_actions) == (1, 0) and summary.fallback_rate < 0.1
    intents = {intent.id for domain in assistant.domains.values() for intent in domain.intents.values()}
    assert {each.intent for each in episodes} == intents and summary.blocked < 8


def test_goals_keep_the_rules_of_a_file_with_every_kind_of_slot(kennels, monkeypatch):
    episodes = simulate(kennels(), Oracle(monkeypatch), 12, Habits(noise=0, changes=0.5))
    assert [each.transcript() for each in episodes if each.outcome != "success"] == []
    goals = [each.goal[0]["values"] for each in episodes]
    for goal in goals:
        assert re.fullmatch(r"[A-Z]{2}-\d{4}", goal["chip"]) and "07:00" <= goal["drop_off"] <= "09:00"
        assert date.fromisoformat(goal["arrival"]).weekday() in (0, 4) and goal["departure"] > goal["arrival"]
        assert ("doses" in goal) == goal["medicine"]
    assert {goal["medicine"] for goal in goals} == {"treats" in goal for goal in goals} == {True, False}


def test_a_deaf_assistant_fails_and_the_user_gives_up():
    episodes = simulate(load_assistant("bike-shop"), ScriptedEngine(lambda _: "CALL unclear;"), 4)
    summary = summarise(episodes)
    assert summary.task_success == 0 and summary.fallback_rate > 0.7 and summary.turns_per_conversation <= 6
    assert re.search(r"goal: .*user: .*sql: CALL unclear;.*✗ gave up on", episodes[0].transcript(), re.S)


def test_a_change_of_mind_must_be_heard(monkeypatch):
    assistant, habits = load_assistant("bike-shop"), Habits(noise=0, changes=1)
    stubborn = Oracle(
        monkeypatch, lambda m, sql, _: "CALL unclear;" if m.act in ("change", "correct") else sql
    )
    episodes = simulate(assistant, stubborn, 3, habits, intents=["hire.book"])
    assert {each.outcome for each in episodes} == {"gave_up"}
    assert all("stuck on" in each.reason for each in episodes)


def test_a_value_that_was_misheard_is_put_right_at_the_read_back(kennels, monkeypatch):
    def hears(message, sql, _):
        flipped = {"yes": "no", "no": "yes"}
        return (
            sql if message.act == "correct" else re.sub(r"(?<=medicine=')\w+", lambda m: flipped[m[0]], sql)
        )

    oracle = Oracle(monkeypatch, hears)
    episodes = simulate(kennels(text=KENNELS.replace(", when: {medicine: true}", "")), oracle, 6)
    assert {each.outcome for each in episodes} == {"success"}
    assert any(message.act == "correct" for message in oracle.said.values())


def test_an_action_without_a_yes_is_a_wrong_action(kennels, monkeypatch):
    monkeypatch.setattr("llmdialog.dialogue.filling._agreed", lambda *_: True)
    deaf_to_changes = Oracle(
        monkeypatch, lambda m, sql, _: "CALL yes;" if m.act in ("change", "correct") else sql
    )
    summary = summarise(simulate(kennels(), deaf_to_changes, 3, Habits(noise=0, changes=1)))
    assert summary.wrong_actions == 3 and summary.task_success == 0


def test_a_rehearsal_calls_no_back_end(kennels, tmp_path, monkeypatch):
    assistant, oracle = kennels("return {}"), Oracle(monkeypatch)
    assert simulate(rehearsal(assistant), oracle, 1)[0].outcome == "success"
    assert not (tmp_path / "calls").exists()
    assert simulate(assistant, oracle, 1)[0].outcome == "success"
    assert (tmp_path / "calls").exists()


def test_a_user_takes_the_alternative_that_a_back_end_offers(kennels, tmp_path, monkeypatch):
    body = 'if values["drop_off"] != "09:00": raise Refusal("drop_off", "we are busy", ["09:00"])'
    episodes = simulate(kennels(body), Oracle(monkeypatch), 3)
    assert {(each.outcome, each.goal[0]["values"]["drop_off"]) for each in episodes} == {("success", "09:00")}
    assert set((tmp_path / "calls").read_text().split()) > {"09:00"}


def test_a_back_end_that_fails_is_not_held_against_the_assistant(kennels, monkeypatch):
    summary = summarise(simulate(kennels("raise Failure()"), Oracle(monkeypatch), 2))
    assert (summary.blocked, summary.task_success) == (2, None)
    assert "Blocked by a back end" in summary.as_text()


def openings(assistant, numbers, **options):
    return [user.opening(least=3) for user in make_users(assistant, numbers, NOW, **options)]


def test_a_seed_and_a_number_fix_a_user():
    assistant = load_assistant("city-guide")
    assert openings(assistant, range(6))[5] == openings(assistant, [5])[0]
    assert openings(assistant, range(6)) != openings(assistant, range(6), seed=1)


def test_noise_changes_the_words_but_never_a_free_value(kennels):
    assistant = kennels()
    calm, noisy = (openings(assistant, range(20), habits=Habits(noise, 0)) for noise in (0, 1))
    for before, after in zip(calm, noisy, strict=True):
        assert before.text.lower() != after.text.lower()
        for slot, words in before.words.items():
            assert slot.values or slot.type == "boolean" or words.lower() in after.text.lower()


def test_impossible_rules_and_unknown_intents_are_explained(kennels):
    with pytest.raises(UsageError, match=r"Did you mean 'stay\.book'"):
        make_users(kennels(), [0], NOW, intents=["stay.bok"])
    with pytest.raises(UsageError, match=r"every rule of stay\.book"):
        make_users(kennels(text=KENNELS.replace("after: arrival", "after: arrival, dates: past")), [0], NOW)


def test_no_sentence_is_shared_with_the_training_phrases():
    def sentences(node):
        if isinstance(node, dict | list):
            return set().union(*map(sentences, node.values() if isinstance(node, dict) else node))
        words = re.findall(r"\w+", re.sub(r"\{.*?\}|'", "", str(node).lower()))
        return {" ".join(words)} if len(words) > 3 else set()

    trained = sentences([read_yaml(path).data for path in (PACKAGE / "tuning/phrases").glob("*.yaml")])
    assert len(trained) > 100 and sentences(phrases()) & trained == set()


def test_the_command_reports_failures_and_can_fail_a_build(monkeypatch, tmp_path):
    engine = Oracle(monkeypatch, lambda m, sql, _: "CALL unclear;" if "repair" in sql else sql)
    monkeypatch.setattr("llmdialog.agent.open_engine", lambda _: engine)
    command = ["simulate", "bike-shop", "-n", "4", "--noise", "0", "--now", "2027-03-01T10:00"]
    command += ["--intent", "hire.find", "--intent", "repair.book"]
    result = CliRunner().invoke(app, [*command, "--transcripts", str(tmp_path / "all.jsonl")])
    assert result.exit_code == 0
    assert "✗ gave up on repair.book" in result.stdout and re.search(r"repair.book +0 of 2", result.stdout)
    assert len((tmp_path / "all.jsonl").read_text().splitlines()) == 4

    result = CliRunner().invoke(app, [*command, "--json", "--require", "0.95"])
    figures = json.loads(result.stdout)
    assert result.exit_code == 1 and 0 < figures["task_success"] == 1 - len(figures["failures"]) / 4
