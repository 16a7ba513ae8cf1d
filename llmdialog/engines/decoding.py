"""Decoding settings, under the names that users give them."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, ValidationError

from llmdialog.errors import FileError


class Decoding(BaseModel):
    """The defaults are greedy decoding with every other setting off."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    temperature: float = Field(default=0.0, ge=0, le=2)
    top_k: int = Field(default=0, ge=0)
    top_p: float = Field(default=1.0, gt=0, le=1)
    min_p: float = Field(default=0.0, ge=0, le=1)
    presence_penalty: float = Field(default=0.0, ge=-2, le=2)
    frequency_penalty: float = Field(default=0.0, ge=-2, le=2)
    repetition_penalty: float = Field(default=1.0, gt=0)
    logit_bias: dict[NonNegativeInt, Annotated[float, Field(ge=-100, le=100)]] = {}
    seed: int | None = Field(default=None, ge=0, lt=2**32 - 1)  # llama.cpp reads 2**32 - 1 as "random"
    beam_size: int = Field(default=1, ge=1)

    def changed(self) -> dict[str, Any]:
        """The settings that differ from the defaults."""
        return self.model_dump(exclude_defaults=True)


class Settings(BaseModel):
    """Decoding for each component that calls the model."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    tracking: Decoding = Decoding()
    replies: Decoding = Decoding()


def load_settings(path: str | Path) -> Settings:
    """Read a YAML file that has a `tracking:` section, a `replies:` section or both."""
    from ruamel.yaml import YAML, YAMLError

    try:
        document = YAML().load(Path(path).read_text(encoding="utf-8"))
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise FileError(f"{path}: not UTF-8 text") from None
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise FileError(
            f"{path}:{mark.line + 1 if mark else 1}: {getattr(error, 'problem', error)}"
        ) from None
    try:
        return Settings.model_validate({} if document is None else document)
    except ValidationError as error:
        problems = (f"{path}:{_line(document, e['loc'])}: {_cause(e)}" for e in error.errors())
        raise FileError(*problems) from None


def _line(node: Any, location: tuple[int | str, ...]) -> int:
    line = 0
    for key in location:
        if not isinstance(node, dict) or key not in node:
            break
        # A key that a YAML merge brought in has no position of its own.
        line = (getattr(node, "lc").data or {}).get(key, [line])[0]  # noqa: B009
        node = node[key]
    return line + 1


def _cause(error: Any) -> str:
    name = ".".join(str(key) for key in error["loc"] if key != "[key]") or "the file"
    if error["type"] == "extra_forbidden":
        known = Settings.model_fields if len(error["loc"]) == 1 else Decoding.model_fields
        return f"{name} is unknown; expected one of: {', '.join(known)}"
    if error["type"] == "model_type":
        return f"{name} should hold `name: value` lines"
    return f"{name}: {error['msg'].removeprefix('Input ')}"
