"""Starting, watching and stopping, against a stand-in that starts in a moment."""

import json
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from llmdialog import engines
from llmdialog.engines import EngineOptions, Request, choose_engine, open_engine
from llmdialog.engines.vllm import server_flags
from llmdialog.errors import EngineError, UsageError


@pytest.fixture
def model(tmp_path, monkeypatch):
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{Path(__file__).parent}/stand_in_vllm.py" "$@"\n')
    python.chmod(0o755)
    monkeypatch.setenv("LLMDIALOG_VLLM_PYTHON", str(python))
    monkeypatch.setenv("LLMDIALOG_CACHE", str(tmp_path / "cache"))
    for name in ("config.json", "model.safetensors"):
        (tmp_path / name).write_text("{}")
    return str(tmp_path)


def facts(engine):
    return json.loads(engine.complete(Request(prompt="facts")).text)


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def gone(pids):
    def running(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return eventually(lambda: not any(map(running, pids)))


def test_it_listens_on_loopback_with_a_secret_and_stops_with_its_workers(model):
    with open_engine(EngineOptions(engine="vllm", model=model)) as engine:
        server = facts(engine)
        assert "--host 127.0.0.1" in " ".join(server["argv"])
        assert server["key"] == engine.api_key and engine.api_key not in " ".join(server["argv"])
    assert gone(server["pids"])
    with pytest.raises(EngineError, match="closed"):
        facts(engine)


def test_it_stops_when_we_are_killed(model):
    program = f"""
from llmdialog.engines import *
engine = open_engine(EngineOptions(engine="vllm", model={model!r}))
print(engine.complete(Request(prompt="facts")).text, flush=True)
input()"""
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as owner:
        pids = json.loads(owner.stdout.readline())["pids"]
        owner.kill()
    assert gone(pids)


def test_a_crash_is_explained_and_the_server_comes_back(model, caplog):
    with open_engine(EngineOptions(engine="vllm", model=model)) as engine:
        first = facts(engine)["pids"]
        with pytest.raises(EngineError, match="cut short"):
            engine.complete(Request(prompt="crash"))
        assert eventually(engine.healthy)
        assert "the GPU fell over" in caplog.text
        assert gone(first) and facts(engine)["pids"] != first


def test_a_failed_start_gives_the_cause(model):
    with pytest.raises(EngineError, match=r"(?s)failed to start.*unsupported block size"):
        open_engine(EngineOptions(engine="vllm", model=model, block_size=7))


def test_sizes_become_flags():
    options = EngineOptions(
        block_size=32,
        prefix_caching=False,
        max_num_seqs=4,
        max_num_batched_tokens=256,
        kv_cache_gib=0.5,
        context_size=1024,
    )
    flags = " ".join(server_flags(options, gpu=True))
    assert flags.startswith(
        "--max-model-len 1024 --block-size 32 --max-num-seqs 4 --max-num-batched-tokens 256 "
        "--kv-cache-memory-bytes 536870912 --no-enable-prefix-caching --enable-chunked-prefill"
    )
    assert "--enforce-eager" not in flags


@pytest.mark.parametrize(
    ("gpu", "name", "chosen"), [(True, None, "vllm"), (False, None, "llamacpp"), (True, "a.gguf", "llamacpp")]
)
def test_vllm_is_the_default_only_with_a_gpu(model, monkeypatch, gpu, name, chosen):
    monkeypatch.setattr(engines, "has_gpu", lambda: gpu)
    assert choose_engine(EngineOptions(model=name)) == chosen


def test_a_wrong_interpreter_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("LLMDIALOG_VLLM_PYTHON", str(tmp_path / "missing"))
    with pytest.raises(UsageError, match="LLMDIALOG_VLLM_PYTHON"):
        open_engine(EngineOptions(engine="vllm"))
