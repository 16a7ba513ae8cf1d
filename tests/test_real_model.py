"""Whole conversations with the default model and the general adapter."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import NOW

from llmdialog import Agent, EngineOptions
from llmdialog.engines import open_engine
from llmdialog.testing.cases import default_files, load_cases
from llmdialog.testing.runner import run_case

pytestmark = pytest.mark.model
ROOT = Path(__file__).parent.parent
BOOKING = [
    "I'd like to hire a bike",
    "the Linnet, from friday for two days",
    "actually make it three days",
    "it's Imogen Achterberg",
    "yes please",
]
BOOKED = {"model": "Linnet", "day": "2027-03-05", "days": 3, "name": "Imogen Achterberg"}


def assert_booked(records):
    (action,) = [action for record in records for action in record["actions"]]
    assert action["name"] == "hire.book" and action["arguments"].items() >= BOOKED.items()
    assert action["result"]["reference"] in records[-1]["reply"]


@pytest.fixture(scope="module")
def embedded():
    with open_engine(EngineOptions(engine="llamacpp")) as engine:
        yield engine


@pytest.mark.parametrize("name", ["city-guide", "bike-shop"])
def test_the_bundled_assistants_pass_their_own_tests(embedded, name):
    """Every other one, for time. `llmdialog test` runs them all."""
    with Agent(name, engine=embedded, store=":memory:") as agent:
        cases = [
            case for path in default_files(agent.assistant) for case in load_cases(path, agent.assistant)
        ]
        failures = [result.report() for case in cases[::2] if not (result := run_case(agent, case)).passed]
    assert cases and not failures, "\n\n".join(failures)


def test_the_prompt_for_a_model_with_no_adapter_fits_the_default_context():
    options = EngineOptions(engine="llamacpp", model="HuggingFaceTB/SmolLM2-135M-Instruct")
    with Agent("city-guide", engine=options, store=":memory:") as agent:
        turn = agent.conversation(now=NOW).send("I need a taxi")
    assert turn.sql and turn.usage["prompt_tokens"] > turn.usage["cached_tokens"] > 2048


@pytest.mark.vllm
@pytest.mark.skipif(not os.environ.get("LLMDIALOG_VLLM_PYTHON"), reason="LLMDIALOG_VLLM_PYTHON is not set")
def test_a_booking_on_vllm():
    with Agent("bike-shop", engine=EngineOptions(engine="vllm", kv_cache_gib=1), store=":memory:") as agent:
        conversation = agent.conversation(now=NOW)
        assert_booked([conversation.send(message).to_json() for message in BOOKING])


def test_a_wheel_books_offline_outside_the_checkout(embedded, tmp_path):
    def run(*arguments, **options):
        command = [sys.executable, "-m", *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, text=True, cwd=tmp_path, **options)

    run("pip", "install", "--no-deps", "--target", tmp_path / "site", ROOT)
    Agent("bike-shop", engine=embedded, store=":memory:").warm()  # so that every download is done
    offline = os.environ | {"PYTHONPATH": str(tmp_path / "site"), "HF_HUB_OFFLINE": "1"}
    arguments = ("llmdialog", "chat", "bike-shop", "--json", "--now", "2027-03-01T10:00")
    chat = run(*arguments, input="\n".join(BOOKING), env=offline)
    assert_booked([json.loads(line) for line in chat.stdout.splitlines()])
    assert chat.stderr == ""
    assert str(tmp_path / "site") in run("llmdialog", "check", "bike-shop", env=offline).stdout
