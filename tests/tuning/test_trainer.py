import logging
import random
import signal
from dataclasses import replace

import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model, get_peft_model_state_dict
from safetensors.torch import load_file
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

from llmdialog.errors import UsageError
from llmdialog.tuning import trainer
from llmdialog.tuning.pack import Pack, read_packs, write_packs
from llmdialog.tuning.packed_llama import PackedLlama
from llmdialog.tuning.trainer import STATE, WEIGHTS, TrainOptions, tokenize, train

WORDS = list("abcdefghijklmnopqrstuvwxyz")


def make_pack(seed, prefix=21, turns=4):
    rng = random.Random(seed)

    def text(length):
        return " ".join(rng.choices(WORDS, k=length))

    return Pack(
        text(prefix), tuple((text(rng.randint(1, 80)), text(rng.randint(0, 9))) for _ in range(turns))
    )


PACKS = [make_pack(seed) for seed in range(5)]


@pytest.fixture(scope="module")
def options(tmp_path_factory):
    path = tmp_path_factory.mktemp("base")
    words = Tokenizer(models.WordLevel({word: i for i, word in enumerate([*WORDS, "<|im_end|>"])}))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    PreTrainedTokenizerFast(tokenizer_object=words, eos_token="<|im_end|>").save_pretrained(path)
    torch.manual_seed(0)
    sizes = {"hidden_size": 48, "intermediate_size": 64, "num_attention_heads": 6, "num_key_value_heads": 2}
    model = LlamaForCausalLM(LlamaConfig(vocab_size=27, num_hidden_layers=3, initializer_range=0.1, **sizes))
    for name, parameter in model.named_parameters():
        if "norm" in name:
            parameter.data.uniform_(0.5, 1.5)
    model.save_pretrained(path)
    return TrainOptions(base_model=str(path), rank=4, alpha=8, learning_rate=0.01, epochs=2, bfloat16=False)


def test_packs_survive_a_file(tmp_path):
    packs = [*PACKS, Pack("é\n\u2028", ())]
    write_packs(tmp_path / "packs.jsonl", packs)
    assert read_packs(tmp_path / "packs.jsonl") == packs


@pytest.mark.parametrize(
    "pack", [*(make_pack(1, prefix, 7) for prefix in (0, 5, 64, 150)), Pack("a b", (("c", "d"), ("", "e f")))]
)
def test_loss_and_gradients_equal_peft_on_separate_turns(options, pack):
    base = LlamaForCausalLM.from_pretrained(options.base_model)
    model = PackedLlama(base, rank=4, alpha=8, seed=0)
    reference = get_peft_model(base, LoraConfig(r=4, lora_alpha=8, target_modules="all-linear"))
    theirs = {name.replace(".default", ""): p for name, p in reference.named_parameters() if p.requires_grad}
    for name, parameter in theirs.items():
        model.lora[name].data.copy_(parameter.data.normal_(std=0.1))
    [tokens] = tokenize([pack], AutoTokenizer.from_pretrained(options.base_model), 10_000)

    expected = 0
    for prompt, answer in tokens.turns:
        logits = reference(torch.tensor([tokens.prefix + prompt + answer])).logits[0, -len(answer) - 1 : -1]
        expected += torch.nn.functional.cross_entropy(logits, torch.tensor(answer), reduction="sum")
    loss, _ = model.score(tokens)
    (loss + expected).backward()

    torch.testing.assert_close(loss, expected)
    for name, parameter in theirs.items():
        torch.testing.assert_close(model.lora[name].grad, parameter.grad, atol=1e-4, rtol=1e-3)


def test_low_precision_gradients_stay_close(options):
    [tokens] = tokenize(PACKS[:1], AutoTokenizer.from_pretrained(options.base_model), 10_000)
    gradients = []
    for dtype in (torch.float32, torch.bfloat16):
        base = LlamaForCausalLM.from_pretrained(options.base_model, dtype=dtype)
        model = PackedLlama(base, rank=4, alpha=8, seed=0)
        parts = torch.autograd.grad(model.score(tokens)[0], list(model.lora.values()))
        gradients.append(torch.cat([part.flatten() for part in parts]))
    assert torch.dist(*gradients) < 0.05 * gradients[0].norm()


def test_long_packs_are_split(options):
    parts = tokenize([make_pack(0, turns=20)], AutoTokenizer.from_pretrained(options.base_model), 300)
    assert max(map(len, parts)) <= 300
    assert sum(len(part.turns) for part in parts) == 20


def test_resuming_equals_an_uninterrupted_run(options, tmp_path, monkeypatch):
    train(PACKS, tmp_path / "whole", options)
    step, count = trainer._step, iter(range(100))

    def interrupted_step(*arguments):
        if next(count) == 3:
            signal.raise_signal(signal.SIGINT)
        return step(*arguments)

    monkeypatch.setattr(trainer, "_step", interrupted_step)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    with pytest.raises(KeyboardInterrupt):
        train(PACKS, tmp_path / "parts", options)
    assert train(PACKS, tmp_path / "parts", options).step == next(count) == 6
    whole, parts = (torch.load(tmp_path / name / STATE)["weights"] for name in ("whole", "parts"))
    torch.testing.assert_close(whole, parts, atol=0, rtol=0)


@pytest.mark.parametrize("bfloat16", [False, True])
def test_it_learns_and_peft_loads_the_adapter(options, tmp_path, caplog, bfloat16):
    packs = [Pack("a b c", (("d", "e f"), ("g", "h")))]
    with caplog.at_level(logging.INFO, trainer.__name__):
        train(packs, tmp_path, replace(options, epochs=30, bfloat16=bfloat16), validation=packs)
    assert "validation" in caplog.messages[-1] and "100.0%" in caplog.messages[-1]
    model = PeftModel.from_pretrained(LlamaForCausalLM.from_pretrained(options.base_model), tmp_path)
    assert get_peft_model_state_dict(model).keys() == load_file(tmp_path / WEIGHTS).keys()
    assert model(torch.tensor([[0, 1, 2, 3, 4, 5]])).logits[0, 3:].argmax(-1).tolist() == [4, 5, 26]


def test_new_packs_keep_the_optimiser_and_restart_the_schedule(options, tmp_path):
    train(PACKS, tmp_path, options)
    assert train(PACKS[:2], tmp_path, options).step == 2
    assert torch.load(tmp_path / STATE)["optimizer"]["state"][0]["step"] == 8


def test_starting_from_a_bare_adapter(options, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    train(PACKS, first, options)
    (first / STATE).unlink()
    train(PACKS, second, replace(options, start_from=first, learning_rate=1e-12))
    torch.testing.assert_close(load_file(first / WEIGHTS), load_file(second / WEIGHTS))
    with pytest.raises(UsageError, match="rank 4"):
        train(PACKS, second, replace(options, rank=8))
    with pytest.raises(UsageError, match="no adapter"):
        train(PACKS, tmp_path / "third", replace(options, start_from=tmp_path / "missing"))


def test_a_time_budget_ends_the_run(options, tmp_path):
    assert train(PACKS, tmp_path, replace(options, epochs=None, minutes=0.005)).seconds >= 0.3
