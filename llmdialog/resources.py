"""Where files are. Bundled ones are inside the package in a wheel, and beside it in a checkout."""

import os
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parent
_ROOT = PACKAGE if (PACKAGE / "prompts").is_dir() else PACKAGE.parent
PROMPTS = _ROOT / "prompts"
SCHEMAS = _ROOT / "schemas"
ASSISTANTS = SCHEMAS / "assistants"
GENERAL_ADAPTER = PACKAGE / "adapter"


def cache_folder() -> Path:
    return Path(os.environ.get("LLMDIALOG_CACHE") or user_cache_path("llmdialog"))
