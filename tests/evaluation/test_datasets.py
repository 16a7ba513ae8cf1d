import json
import sys

import pytest
from small_sets import MEAL, STAY, dials, faultless, multiwoz_folder, sgd_folder, sgd_schema, write
from support import ScriptedEngine

from llmdialog.cli import main
from llmdialog.errors import EngineError, UsageError
from llmdialog.evaluation import Replay, examples_for, load_dataset, make_tracker, run_tracker, score
from llmdialog.understanding.statements import to_sql


@pytest.fixture
def dev(tmp_path):
    return write(multiwoz_folder(tmp_path) / "dev_dials.json", dials(stay=STAY, meal=MEAL))


def run(dataset, engine, **options):
    return run_tracker(dataset, lambda assistant: make_tracker("sql", assistant, engine), **options)


def test_a_faultless_model_scores_everything_on_multiwoz(dev):
    turns = run(load_dataset("multiwoz", dev), ScriptedEngine(faultless), batch=2)
    assert score(turns).joint_goal_accuracy == 1
    assert turns[1].said == "wren's rest is nice. book it?"
    assert turns[-1].state == {
        "restaurant.food": "welsh",
        "restaurant.area": "dontcare",
        "train.leave_at": "05:15",
    }


def test_the_tracker_runs_on_its_own_state_not_the_labels(dev):
    engine = ScriptedEngine(lambda request: faultless(request).replace("CALL yes;", ""))
    turns = run(load_dataset("multiwoz", dev, limit=1), engine)
    assert turns[-1].state.keys() == {"hotel.area", "hotel.parking", "hotel.nights"}
    assert score(turns).joint_goal_accuracy == pytest.approx(1 / 3)


def test_the_original_layout_reads_the_same(tmp_path):
    hotel = {
        "semi": {"area": "North", "name": "not mentioned"},
        "book": {"booked": [], "stay": "2|3", "day": ""},
    }
    log = [{"text": "Up north, 2 or 3 nights", "metadata": {}}, {"text": "OK", "metadata": {"hotel": hotel}}]
    path = write(multiwoz_folder(tmp_path) / "data.json", {"one": {"log": log}})
    [dialogue] = load_dataset("multiwoz", path).dialogues
    assert [turn.state for turn in dialogue.turns] == [{"hotel.area": ("north",), "hotel.nights": ("2", "3")}]


def test_a_faultless_model_scores_everything_on_sgd(tmp_path):
    metrics = score(run(load_dataset("sgd", sgd_folder(tmp_path)), ScriptedEngine(faultless)))
    assert (metrics.turns, metrics.joint_goal_accuracy, metrics.intent_accuracy) == (6, 1, 1)


def test_unseen_services_in_other_words(tmp_path):
    wording = write(tmp_path / "x.json", [sgd_schema("Pottery_11"), sgd_schema("Pottery_21", "venue")])
    [dialogue] = load_dataset("sgd", sgd_folder(tmp_path), unseen=True, wording=wording).dialogues
    assert dialogue.id == "b"
    assert dialogue.turns[-1].state["pottery.venue"] == ("Mud Hut",)


def test_a_stopped_run_goes_on_without_asking_again(dev, tmp_path):
    def failing(request):
        if "anywhere" in request.prompt:
            raise EngineError("down")
        return faultless(request)

    dataset, file = load_dataset("multiwoz", dev), tmp_path / "out/turns.jsonl"
    with pytest.raises(EngineError):
        run(dataset, ScriptedEngine(failing), save=file)
    file.write_text(file.read_text() + '{"dialogue":"meal","tu')
    engine = ScriptedEngine(faultless)
    assert score(run(dataset, engine, save=file)).joint_goal_accuracy == 1
    assert len(engine.requests) == len(MEAL)
    assert score(run(dataset, Replay(file))).joint_goal_accuracy == 1
    with pytest.raises(UsageError, match="other settings"):
        run(dataset, engine, save=file, run="another")


def test_a_file_that_is_not_predictions_is_left_alone(dev):
    before = dev.read_bytes()
    with pytest.raises(UsageError, match="not a prediction"):
        run(load_dataset("multiwoz", dev), ScriptedEngine(faultless), save=dev)
    assert dev.read_bytes() == before


def test_examples_are_labelled_in_the_turn_that_gave_the_value(dev):
    late = [
        ("", "i need a hotel", {}),
        ("where ?", "the south", {"hotel-name": "the otter lodge"}),
        ("try the otter lodge .", "lovely", {"hotel-area": "south"}),
        ("more ?", "a taxi from there", {"taxi-departure": "the otter lodge"}),
    ]
    dataset = load_dataset("multiwoz", dev, examples=write(dev.with_name("pool.json"), dials(a=late, b=MEAL)))
    assistant = dataset.dialogues[0].assistant
    assert [to_sql(each.statements) for each in examples_for(dataset, assistant)][:4] == [
        "UPDATE hotel SET intent='find';",
        "UPDATE hotel SET area='south';",
        "CALL pick;",
        "UPDATE taxi SET intent='find', departure=hotel.name;",
    ]
    assert assistant.slot("restaurant.food").values == ("thai", "welsh")
    assert load_dataset("multiwoz", dev).dialogues[0].assistant.slot("restaurant.food").values == ("thai",)


@pytest.mark.parametrize(
    ("content", "cause"), [("[]", "no dialogues"), ("[1]", "layout"), ('{"a": {}}', "layout"), ("{", "JSON")]
)
def test_a_wrong_file_is_refused(dev, content, cause):
    dev.write_text(content)
    with pytest.raises(UsageError, match=cause):
        load_dataset("multiwoz", dev)


def test_the_scored_dialogues_cannot_be_the_examples(dev, tmp_path):
    for name, path in (("multiwoz", dev), ("sgd", sgd_folder(tmp_path / "sgd"))):
        with pytest.raises(UsageError, match="to be scored"):
            load_dataset(name, path, examples=path)


def test_the_command_prints_one_object_and_saves_each_turn(dev, monkeypatch, capsys):
    file = dev.with_name("turns.jsonl")
    flags = ["--tracker", "no-model", "--limit", "1", "--json", "--predictions", str(file)]
    monkeypatch.setattr(sys, "argv", ["llmdialog", "eval", "multiwoz", str(dev), *flags])
    with pytest.raises(SystemExit, match="0"):
        main()
    figures = json.loads(capsys.readouterr().out)
    assert (figures["turns"], figures["joint_goal_accuracy"]) == (3, pytest.approx(2 / 3))
    assert "seconds_per_turn" in figures
    assert len(file.read_text().splitlines()) == 3
