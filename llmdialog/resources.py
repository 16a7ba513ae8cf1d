"""Where the bundled files are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_ROOT = PACKAGE if (PACKAGE / "prompts").is_dir() else PACKAGE.parent
PROMPTS = _ROOT / "prompts"
SCHEMAS = _ROOT / "schemas"
ASSISTANTS = SCHEMAS / "assistants"
GENERAL_ADAPTER = PACKAGE / "adapter"
