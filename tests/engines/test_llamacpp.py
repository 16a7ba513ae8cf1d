"""What is particular to the embedded engine."""

import subprocess
import sys
from dataclasses import replace

import httpx
import pytest

from llmdialog.engines import Decoding, EngineOptions, Request, Token, open_engine
from llmdialog.engines.llamacpp import gguf_path
from llmdialog.engines.models import Model
from llmdialog.engines.protocol import spelling
from llmdialog.engines.slots import Slots
from llmdialog.errors import EngineError, UnsupportedSetting

ENDLESS = Request(prompt="Count: 1, 2,", max_tokens=2000, grammar="root ::= [0-9]{1999}")


@pytest.mark.model
def test_its_port_needs_the_key_and_serves_a_client_that_has_it(llamacpp):
    address = llamacpp._server.listening_address
    assert httpx.URL(address).host == "127.0.0.1"
    for route in ("/completion", "/v1/completions", "/tokenize"):
        assert httpx.post(address + route, json={"prompt": "Hi"}, trust_env=False).status_code == 401
    with open_engine(EngineOptions(base_url=address, api_key=llamacpp._key)) as client:
        assert (client.name, client.constrains) == ("llamacpp", True)
        assert client.complete(Request(prompt="A B C D E", max_tokens=1)).text == " F"


@pytest.mark.model
def test_a_ready_gguf_runs_and_a_slow_call_frees_its_slot(small_model):
    path = str(gguf_path(Model(small_model)))
    with open_engine(EngineOptions(model=path, parallel=1, timeout=4)) as engine:
        with pytest.raises(EngineError, match="within 4 seconds"):
            engine.complete(ENDLESS)
        assert engine.complete(Request(prompt="A B C D E", max_tokens=1)).text == " F"
    with pytest.raises(EngineError, match="closed"):
        engine.complete(ENDLESS)


@pytest.mark.model
def test_it_starts_offline_prints_nothing_and_survives_ctrl_c(small_model):
    gguf_path(Model(small_model))
    program = f"""
import os, signal, socket, sys, threading
socket.socket.connect = socket.getaddrinfo = lambda *_: os._exit(3)
from llmdialog.engines import *
signal.signal(signal.SIGINT, signal.default_int_handler)
engine = open_engine(EngineOptions(engine="llamacpp", model={small_model!r}, adapter="none", parallel=1))
threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    engine.complete({ENDLESS!r})
except KeyboardInterrupt:
    print(engine.complete(Request(prompt="A B C D E", max_tokens=1)).text, "torch" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, " F False\n", "")


@pytest.mark.model
@pytest.mark.parametrize(
    "prompt", ["🍕🍔🍕🍔🍕🍔🍕🍔", [{"role": "user", "content": "What is the capital of France?"}]]
)
def test_drawing_a_token_at_a_time_changes_nothing_but_the_penalty(llamacpp, prompt):
    request = Request(prompt=prompt, max_tokens=6, logprobs=True)
    whole = llamacpp.complete(request)
    stepped = llamacpp.complete(replace(request, decoding=Decoding(presence_penalty=1e-6)))
    assert (stepped.text, stepped.completion_tokens) == (whole.text, whole.completion_tokens)
    assert "".join(token.text for token in stepped.tokens) == stepped.text


@pytest.mark.model
def test_an_output_penalty_is_refused_under_a_grammar(llamacpp):
    with pytest.raises(UnsupportedSetting, match="frequency_penalty"):
        llamacpp.complete(replace(ENDLESS, decoding=Decoding(frequency_penalty=1)))


def test_a_broken_gguf_is_an_engine_error(tmp_path):
    (path := tmp_path / "broken.gguf").write_text("not a model")
    with pytest.raises(EngineError, match="could not load"):
        open_engine(EngineOptions(model=str(path)))


def test_a_new_key_takes_a_duplicate_s_slot_before_the_only_copy_of_a_prefix():
    slots = Slots(3)
    with slots.take("replies") as replies:
        pass
    with slots.take("tracking") as one, slots.take("tracking") as two:
        assert len({replies, one, two}) == 3
    with slots.take("answers") as answers, slots.take("replies") as again:
        assert answers in (one, two) and again == replies


@pytest.mark.parametrize(
    ("text", "reported", "expected"),
    [
        ("a b", ["a", " b", "<|im_end|>"], [("a", -1), (" b", -1)]),
        ("a é!", ["a", " \ufffd", "\ufffd", "!"], [("a", -1), (" ", -1), ("é!", -2)]),
        ("é", ["\ufffd", "\ufffd"], [("é", -2)]),
        ("a b", ["a", "Ġb"], []),
    ],
)
def test_tokens_spell_the_text_or_are_left_out(text, reported, expected):
    assert spelling(text, [Token(piece, -1) for piece in reported]) == tuple(
        Token(*each) for each in expected
    )


@pytest.mark.model
def test_a_prefix_is_stored_without_the_message_and_outlives_the_engine(small_model, tmp_path, monkeypatch):
    options = EngineOptions(model=str(gguf_path(Model(small_model))), parallel=1)
    monkeypatch.setenv("LLMDIALOG_CACHE", str(tmp_path))
    prefix = "The letters, in order.\n" * 8

    def first_answer():
        with open_engine(options) as engine:
            calls, call = [], engine._call
            engine._call = lambda *arguments: calls.append(1) or call(*arguments)
            answer = engine.complete(Request(prompt=f"{prefix}A B C D E", prefix=prefix, max_tokens=1))
        assert (answer.text, answer.prompt_tokens - answer.cached_tokens) == (" F", 5)
        return len(calls), answer.cached_tokens

    calls, tokens = first_answer()
    (file,) = (tmp_path / "prefixes").iterdir()
    size = file.stat().st_size
    assert calls == 2
    assert size // (30 * 3 * 64 * 2 * 2) == tokens  # layers, heads, width, keys and values, bytes
    assert first_answer() == (1, tokens)
    file.write_bytes(file.read_bytes()[: size // 2])
    assert first_answer() == (2, tokens)
    assert file.stat().st_size == size
