from pathlib import Path

import pytest
from small_sets import MEAL, STAY, dials, multiwoz_folder, write
from support import NOW, ScriptedEngine

from llmdialog.agent import Agent
from llmdialog.engines import EngineOptions
from llmdialog.evaluation import (
    engine_options_for,
    examples_for,
    load_dataset,
    make_tracker,
    run_tracker,
    score,
)
from llmdialog.ontology.loader import load_assistant
from llmdialog.store import IN_MEMORY

SKIPS = Path(__file__).parents[2] / "eval/assistants/skip-hire"
HOTEL = '"area": "north", "parking": true'
BOOKED = HOTEL + ', "name": "wrens rest", "nights": 2'
ANSWERS = {
    "icdst": [
        " hotel WHERE area = north AND parking = 'yes'",
        " hotel WHERE name = 'wren''s rest' AND nights = 2",
        " taxi, hotel WHERE taxi.departure = 'wrens rest'",
    ],
    "json": [
        '{"name": "hotel.find", "arguments": {' + HOTEL + "}}",
        '{"name": "hotel.book", "arguments": {' + BOOKED + "}}",
        '{"name": "taxi.find", "arguments": {"departure": "wrens rest", "destination": ""}}',
    ],
    "reasoning": [
        'A hotel.\n{"name": "hotel.find", "state": {}}',
        'Booked.\n{"name": "hotel.book", "state": {"hotel": {' + BOOKED + "}}}",
        'A taxi.\n{"name": "taxi.find", "state": {"taxi": {"departure": "wrens rest"}}}',
    ],
}


@pytest.fixture
def dev(tmp_path):
    return write(multiwoz_folder(tmp_path) / "dev.json", dials(stay=STAY))


def run(name, dataset, answers):
    answers = iter(answers)
    engine = ScriptedEngine(lambda _: next(answers))
    turns = run_tracker(dataset, lambda a: make_tracker(name, a, engine, examples=examples_for(dataset, a)))
    return turns, engine.requests


@pytest.mark.parametrize(("name", "right"), [("icdst", 3), ("json", 3), ("reasoning", 2)])
def test_right_answers_get_their_credit(dev, name, right):
    turns, requests = run(name, load_dataset("multiwoz", dev), ANSWERS[name])
    assert score(turns).joint_goal_accuracy == right / 3  # reasoning makes up for its first turn
    assert bool(requests[0].grammar) == (name != "icdst")
    assert ("with parking" in str(requests[-1].prompt)) == (name != "icdst")


@pytest.mark.parametrize("name", ANSWERS)
def test_nonsense_is_an_invalid_output(dev, name):
    nonsense = [" hotel WHERE ((", '{"name": 3, "state": {"a": {"b": 1}}, "arguments": [', " x WHERE y = {}"]
    turns, _ = run(name, load_dataset("multiwoz", dev), nonsense)
    assert (score(turns).invalid_output_rate, turns[-1].state) == (1, {})


@pytest.mark.model
def test_icdst_shows_five_examples_with_the_nearest_last(dev):
    others = {f"meal{i}": MEAL for i in range(3)}
    pool = dials(**others, near=[("", "any hotel in the south ?", {"hotel-area": "south"})])
    dataset = load_dataset("multiwoz", dev, examples=write(dev.with_name("pool.json"), pool))
    *shown, asked = run("icdst", dataset, ANSWERS["icdst"])[1][0].prompt.split("Example #")[1:]
    assert len(shown) == 5
    assert "SQL: SELECT * FROM hotel WHERE area = 'south';" in shown[-1]
    assert asked.endswith("with parking.\nSQL: SELECT * FROM")


def talk(name, engine, *messages):
    assistant = load_assistant(SKIPS)
    with Agent(
        assistant, engine=engine, store=IN_MEMORY, tracker=make_tracker(name, assistant, engine)
    ) as agent:
        conversation = agent.conversation(now=NOW)
        return [conversation.send(message) for message in messages][-1]


ORDER = {"skip": "Midi", "day": "2027-03-05", "days": 5, "on_road": False, "address": "3 Elm Row"}


def test_json_can_run_an_assistant():
    arguments = '"skip": "midi", "day": "friday", "days": "5", "on_road": "no", "address": "3 Elm Row"'
    answers = iter(['{"name": "hire.order", "arguments": {' + arguments + "}}", '{"name": "confirm"}'])
    engine = ScriptedEngine(lambda _: next(answers))
    turn = talk("json", engine, "a midi on friday for 5 days, on the drive of 3 Elm Row", "yes")
    assert turn.actions[0]["arguments"].items() >= ORDER.items()
    assert "3 Elm Row" in engine.requests[-1].prompt[-1]["content"]


def test_no_model_can_run_an_assistant_without_examples():
    engine = ScriptedEngine()
    turn = talk("no-model", engine, "order a skip", "the midi on friday", "5", "no", "it's 3 Elm Row", "yes")
    assert turn.actions[0]["arguments"].items() >= ORDER.items()
    assert not engine.requests


def test_baselines_run_without_our_adapter():
    options = EngineOptions(engine="llamacpp")
    assert engine_options_for("json", options).adapter == "none"
    assert engine_options_for("sql", options) == options
