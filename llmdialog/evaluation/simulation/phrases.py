"""The simulated users' vocabulary."""

from functools import cache
from pathlib import Path
from typing import Any

from llmdialog.yamlfile import read_yaml


@cache
def phrases() -> dict[str, Any]:
    return dict(read_yaml(Path(__file__).with_suffix(".yaml")).data)
