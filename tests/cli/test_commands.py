import json
import subprocess
import sys

import pytest
from support import LAKESIDE, ScriptedEngine
from typer.testing import CliRunner

from llmdialog.cli import app

HEAVY = (
    "xllamacpp",
    "torch",
    "transformers",
    "vllm",
    "onnxruntime",
    "numpy",
    "sqlalchemy",
    "llmdialog.engines",
)


def run(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("command", [[], ["chat"], ["serve"], ["bench"], ["eval"], ["tune"]])
def test_help_imports_no_engine(command):
    result = run("-X", "importtime", "-m", "llmdialog", *command, "--help")
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "Usage" in result.stdout and "typer" in imported and imported.isdisjoint(HEAVY)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chat", "no-such-assistant"], "is not a file"),
        (["chat", "--top-p", "7"], "top-p"),
        (["chat", "--tracking", "warmth=1"], "warmth"),
        (["chat", "--block-size", "16", "--store", ":memory:"], "block_size"),
    ],
)
def test_a_mistake_is_one_line_and_exit_2(arguments, cause):
    result = run("-m", "llmdialog", *arguments)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1) and cause in result.stderr


@pytest.fixture
def llmdialog(monkeypatch):
    engine = ScriptedEngine(
        lambda request: "UPDATE cabin SET adults='2';" if "2" in request.prompt[-60:] else "CALL hello;"
    )
    for module in ("agent", "engines"):
        monkeypatch.setattr(f"llmdialog.{module}.open_engine", lambda options: engine)
    return lambda *arguments, typed="": CliRunner().invoke(app, list(map(str, arguments)), input=typed)


def test_json_chat_prints_a_record_for_every_line(llmdialog):
    result = llmdialog("chat", LAKESIDE, "--json", typed=b"a cabin for 2\r\n\n\xff\n" + b"x" * 3000)
    first, empty, undecodable, too_long = map(json.loads, result.stdout.splitlines())
    assert first.keys() >= {
        "reply",
        "sql",
        "state",
        "asks",
        "confirming",
        "actions",
        "events",
        "usage",
        "seconds",
    }
    assert (
        first["state"]
        == empty["state"]
        == undecodable["state"]
        == too_long["state"]
        == {"cabin": {"adults": 2}}
    )
    assert "2,000" in too_long["error"] and result.exit_code == 1


def test_terminal_commands(llmdialog, tmp_path):
    typed = f"/trace\na cabin for 2\n/state\n/save {tmp_path}/tests.yaml\n/undo\n/state\n/reset\n/quit"
    shown = llmdialog("chat", LAKESIDE, typed=typed).stdout
    for expected in (
        "UPDATE cabin SET adults='2';",
        "evidence",
        "tokens",
        '"adults": 2',
        "taken that back",
        "{}",
    ):
        assert expected in shown
    result = llmdialog("test", LAKESIDE, tmp_path / "tests.yaml")
    assert result.exit_code == 0 and "1 passed" in result.stdout


def test_a_failing_test_exits_1_with_the_difference(llmdialog, tmp_path):
    (tmp_path / "t.yaml").write_text("- {name: t, turns: [{user: for 2, state: {cabin.adults: 3}}]}")
    result = llmdialog("test", LAKESIDE, tmp_path / "t.yaml", "--junit", tmp_path / "out" / "junit.xml")
    assert result.exit_code == 1 and "cabin.adults: expected 3, got 2" in result.stdout
    assert 'failures="1"' in (tmp_path / "out" / "junit.xml").read_text()
