import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parent))  # for `support`


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test writes to the real default store."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
