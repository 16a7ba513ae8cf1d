"""Loads llama.cpp's native library, whose OpenMP runtime reads its settings only at this moment."""

import os

from llmdialog.errors import EngineError

__all__ = ["xllamacpp"]

# Waiting threads spin 300,000 times by default, which starves the working one on a busy machine.
_ours = "GOMP_SPINCOUNT" not in os.environ
os.environ.setdefault("GOMP_SPINCOUNT", "1000")
try:
    import xllamacpp
except ImportError as error:
    _hint = " On Debian or Ubuntu: apt install libgomp1" if "libgomp" in str(error) else ""
    raise EngineError(f"llama.cpp could not be loaded: {error}.{_hint}") from error
finally:
    if _ours:
        del os.environ["GOMP_SPINCOUNT"]
