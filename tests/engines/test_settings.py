import subprocess
import sys

import pytest

from llmdialog.engines import Decoding, EngineOptions, Settings, load_settings, open_engine
from llmdialog.errors import FileError, UsageError


def test_each_component_has_its_own_settings(tmp_path):
    (path := tmp_path / "settings.yaml").write_text("replies:\n  temperature: 0.7\n  logit_bias: {12: -5}\n")
    assert load_settings(path) == Settings(replies=Decoding(temperature=0.7, logit_bias={12: -5}))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (
            "replies:\n  seed: 1\n  temperature: 9\n",
            ":3: replies.temperature: should be less than or equal to 2",
        ),
        ("tracking:\n  topk: 3\n", ":2: tracking.topk is unknown; expected one of: temperature, top_k"),
        ("temperature: 1\n", ":1: temperature is unknown; expected one of: tracking, replies"),
        (
            "replies:\n  logit_bias:\n    hello: 1\n",
            ":3: replies.logit_bias.hello: should be a valid integer",
        ),
        ("tracking: {}\nreplies: 3\n", ":2: replies should hold"),
        ("- 1\n", ":1: the file should hold"),
        ("replies:\n  seed: 1\n  seed: 2\n", ":3: found duplicate key"),
    ],
)
def test_a_mistake_is_reported_with_its_line(tmp_path, text, problem):
    (path := tmp_path / "settings.yaml").write_text(text)
    with pytest.raises(FileError) as error:
        load_settings(path)
    assert error.value.problems[0].startswith(f"{path}{problem}")


def test_a_missing_file_is_reported(tmp_path):
    with pytest.raises(FileError, match="No such file"):
        load_settings(tmp_path / "settings.yaml")


def test_an_option_for_another_engine_is_refused():
    with pytest.raises(UsageError, match="block_size, prefix_caching"):
        open_engine(EngineOptions(engine="llamacpp", block_size=32, prefix_caching=False))


def test_importing_the_package_loads_no_engine():
    program = "import sys, llmdialog.engines; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"xllamacpp", "torch", "numpy", "httpx", "huggingface_hub", "gguf"} & set(loaded)
