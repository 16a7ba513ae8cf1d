import json
import sys
from pathlib import Path

import pytest
import torch
from small_sets import MEAL, STAY, dials, multiwoz_folder, write
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

from llmdialog.cli import main
from llmdialog.ontology.loader import load_assistant
from llmdialog.tuning.conversations import read_conversations
from llmdialog.tuning.material import material
from llmdialog.tuning.pack import Pack
from llmdialog.tuning.trainer import WEIGHTS, TrainOptions, train
from llmdialog.understanding.statements import to_sql

ASSISTANTS = Path(__file__).parents[2] / "eval/assistants"
SKIPS = load_assistant(ASSISTANTS / "skip-hire")
TESTS = """
- name: order
  now: 2027-03-01T10:00
  turns:
    - {user: what do you have for garden waste, state: {hire.waste: garden}}
    - {user: the second one, state: {hire.skip: Landscaper}}
    - {user: "friday, for five days", state: {hire.day: "2027-03-05", hire.days: 5}}
    - {user: on the drive at 3 elm row, state: {hire.on_road: false, hire.address: 3 Elm Row}}
    - {user: go on then, actions: [{name: hire.order}], says: reference}
- name: a turn with a value that the test leaves out teaches nothing
  turns:
    - {user: a midi for 4 days, state: {hire.skip: Midi}}
"""


def test_conversation_tests_become_statements(tmp_path):
    (tmp_path / "tests.yaml").write_text(TESTS)
    [turns] = read_conversations(SKIPS, [tmp_path / "tests.yaml"])
    assert [to_sql(turn.statements) for turn in turns] == [
        "UPDATE hire SET intent='find', waste='garden';",
        "UPDATE hire SET intent='order';\nCALL pick(2);",
        "UPDATE hire SET day='friday', days='five';",
        "UPDATE hire SET address='3 elm row', on_road='no';",
        "CALL yes;",
    ]
    assert turns[-1].context.confirming


def test_held_back_conversations_are_not_learnt():
    conversations = read_conversations(SKIPS, [ASSISTANTS / "skip-hire/tests.yaml"])
    made = material(SKIPS, conversations, generate=0)
    learnt = sum(len(pack.turns) for pack in made.packs)
    assert made.held_back and not made.held_back_is_generated
    assert learnt + len(made.held_back) == sum(map(len, conversations))


@pytest.mark.parametrize("name", ["city-guide", "bike-shop", ASSISTANTS / "dog-grooming"])
def test_an_ontology_alone_gives_turns_for_every_intent(name):
    assistant = load_assistant(name)
    made = material(assistant, [], generate=400)
    answers = "\n".join(answer for pack in made.packs for _, answer in pack.turns)
    for domain in assistant.domains.values():
        assert all(f"{domain.name} SET intent='{intent}'" in answers for intent in domain.intents)
    assert made.held_back_is_generated


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """A tiny adapter that says nothing, on a random model."""
    base, adapter = tmp_path_factory.mktemp("base"), tmp_path_factory.mktemp("adapter")
    known = ["?", "<|im_end|>", "SQL:", "UPDATE", "hotel", "SET", "intent='find',", "parking='yes';"]
    known += [f"word{i}" for i in range(300)]
    words = Tokenizer(models.WordLevel({word: i for i, word in enumerate(known)}, unk_token="?"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    PreTrainedTokenizerFast(tokenizer_object=words, eos_token="<|im_end|>").save_pretrained(base)
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 64, "num_attention_heads": 2, "num_hidden_layers": 2}
    config = LlamaConfig(vocab_size=len(known), eos_token_id=1, initializer_range=0.2, **sizes)
    LlamaForCausalLM(config).save_pretrained(base)
    options = TrainOptions(base_model=str(base), rank=8, alpha=16, learning_rate=0.01, epochs=20)
    train([Pack("? " * 99, (("? hotel ? SQL:", ""),))], adapter, options)
    return adapter


def tune(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["llmdialog", "tune", *map(str, arguments)])
    with pytest.raises(SystemExit) as exit:
        main()
    return exit.value.code


def test_tuning_learns_a_pool_and_a_second_run_finds_it_done(start, tmp_path, monkeypatch, capsys):
    turn = [("", "somewhere to leave the car", {"hotel-parking": "yes"})]
    pool = write(multiwoz_folder(tmp_path) / "pool.json", dials(**dict.fromkeys("abcde", turn)))
    out = tmp_path / "out"
    flags = ["--adapter", start, "--engine", "transformers", "--epochs", 80, "--learning-rate", 0.01]
    assert tune(monkeypatch, "--multiwoz", pool, "--out", out, *flags) == 0
    report, written = json.loads((out / "tuning.json").read_text()), (out / WEIGHTS).stat().st_mtime_ns
    assert (report["held_back_turns"], report["before"], report["after"]) == (1, 0, 1)
    assert "after tuning: 100.0%" in capsys.readouterr().out
    assert tune(monkeypatch, "--multiwoz", pool, "--out", out, *flags) == 0
    assert (out / WEIGHTS).stat().st_mtime_ns == written


def test_tuning_an_assistant_keeps_the_start_adapters_shape(start, tmp_path, monkeypatch):
    (tmp_path / "tests.yaml").write_text(TESTS)
    flags = [
        "--adapter",
        start,
        "--engine",
        "transformers",
        "--generate",
        3,
        "--examples",
        tmp_path / "tests.yaml",
    ]
    assert tune(monkeypatch, SKIPS.path, "--out", tmp_path / "out", *flags) == 0
    assert json.loads((tmp_path / "out/adapter_config.json").read_text())["r"] == 8
    assert json.loads((tmp_path / "out/tuning.json").read_text())["turns_learnt"] == 5 + 3


def test_mistakes_are_refused_before_anything_is_written(start, tmp_path, monkeypatch, capsys):
    pool = write(multiwoz_folder(tmp_path) / "pool.json", dials(a=STAY, b=MEAL))
    out = tmp_path / "out"
    for arguments, cause in [
        (["--out", out], "name one of"),
        (["--general", tmp_path, "--out", out], "has no sgd/train"),
        (["--multiwoz", pool, "--out", out], "too little"),
        (["--multiwoz", pool, "--out", tmp_path], "neither empty"),
    ]:
        assert tune(monkeypatch, *arguments, "--adapter", start) == 2
        assert cause in capsys.readouterr().err
    assert not out.exists()
