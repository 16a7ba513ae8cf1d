"""Flags that several commands share. Each group is a dataclass, spread into a command by `with_groups`."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from datetime import datetime
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from llmdialog.errors import UsageError

if TYPE_CHECKING:
    from llmdialog.engines import EngineOptions, Settings

AssistantArgument = Annotated[
    str,
    typer.Argument(help="A bundled name, a YAML file, or a folder with assistant.yaml.", metavar="ASSISTANT"),
]
StoreOption = Annotated[
    str | None, typer.Option(help="Where records are kept: a SQLite file or a database URL.")
]
ExamplesOption = Annotated[
    list[Path] | None,
    typer.Option(help="A file of labelled conversations to learn from; repeat it for more."),
]
NowOption = Annotated[
    datetime | None,
    typer.Option(
        formats=["%Y-%m-%dT%H:%M", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M", "%Y-%m-%d"],
        metavar="2027-03-01T10:00",
        help="Fix the clock, in the assistant's time zone.",
    ),
]


def _engine(text: str, **extra: Any) -> Any:
    return typer.Option(help=text, rich_help_panel="Engine", **extra)


def _decoding(text: str = "") -> Any:
    return typer.Option(help=text, rich_help_panel="Decoding (of replies, unless it says tracking)")


@dataclass(kw_only=True)
class EngineFlags:
    model: Annotated[str | None, _engine("A Hub id, a folder or a .gguf file.")] = None
    engine: Annotated[Literal["llamacpp", "vllm", "transformers", "openai"] | None, _engine("")] = None
    base_url: Annotated[str | None, _engine("Attach to vLLM or another OpenAI-compatible server.")] = None
    engine_key: Annotated[str | None, _engine("That server's API key.", envvar="LLMDIALOG_ENGINE_KEY")] = None
    adapter: Annotated[str | None, _engine("A folder that `tune` wrote, or `none`.")] = None
    timeout: Annotated[float | None, _engine("Seconds to wait for one model call.")] = None
    threads: Annotated[int | None, _engine("")] = None
    parallel: Annotated[int | None, _engine("Requests decoded together.")] = None
    context_size: Annotated[int | None, _engine("Tokens for one request.")] = None
    block_size: Annotated[int | None, _engine("vLLM: tokens in a KV-cache page.")] = None
    kv_cache_gib: Annotated[float | None, _engine("vLLM: the KV cache's size.")] = None
    prefix_caching: Annotated[bool | None, _engine("vLLM.")] = None
    chunked_prefill: Annotated[bool | None, _engine("vLLM.")] = None
    max_num_seqs: Annotated[int | None, _engine("vLLM: requests in a batch.")] = None
    max_num_batched_tokens: Annotated[int | None, _engine("vLLM: tokens in a batch.")] = None

    def options(self) -> "EngineOptions":
        from llmdialog.engines import EngineOptions

        given = {name: value for name, value in vars(self).items() if value is not None}
        return _validated(EngineOptions, {"api_key" if k == "engine_key" else k: v for k, v in given.items()})


@dataclass(kw_only=True)
class DecodingFlags:
    settings: Annotated[Path | None, _decoding("A YAML file with `tracking:` and `replies:` settings.")] = (
        None
    )
    temperature: Annotated[float | None, _decoding()] = None
    top_k: Annotated[int | None, _decoding()] = None
    top_p: Annotated[float | None, _decoding()] = None
    min_p: Annotated[float | None, _decoding()] = None
    presence_penalty: Annotated[float | None, _decoding()] = None
    frequency_penalty: Annotated[float | None, _decoding()] = None
    repetition_penalty: Annotated[float | None, _decoding()] = None
    logit_bias: Annotated[list[str] | None, _decoding("TOKEN_ID=BIAS; repeat it for more.")] = None
    beam_size: Annotated[int | None, _decoding()] = None
    seed: Annotated[int | None, _decoding("For tracking too.")] = None
    tracking: Annotated[list[str] | None, _decoding("A setting for tracking, such as temperature=0.3.")] = (
        None
    )

    def resolve(self, component: Literal["tracking", "replies"] = "replies") -> "Settings":
        """The file's settings, with the flags applied to one component."""
        from llmdialog.engines import Decoding, Settings, load_settings

        sections = (load_settings(self.settings) if self.settings else Settings()).model_dump()
        flags = {k: v for k, v in vars(self).items() if v is not None and k in Decoding.model_fields}
        sections[component] |= flags | ({"logit_bias": _pairs(self.logit_bias)} if self.logit_bias else {})
        sections["tracking"] |= {"seed": self.seed} if self.seed is not None else {}
        for name, value in _pairs(self.tracking or []).items():
            sections["tracking"][name.replace("-", "_")] = _pairs(value.split(",")) if "=" in value else value
        return Settings(**{name: _validated(Decoding, section) for name, section in sections.items()})


def _pairs(items: list[str]) -> dict[str, str]:
    if wrong := [item for item in items if "=" not in item]:
        raise UsageError(f"'{wrong[0]}' should look like NAME=VALUE")
    return dict(item.split("=", 1) for item in items)


def _validated(model: Any, values: dict[str, Any]) -> Any:
    from pydantic import ValidationError

    try:
        return model(**values)
    except ValidationError as error:
        causes = (f"{str(each['loc'][0]).replace('_', '-')}: {each['msg']}" for each in error.errors())
        raise UsageError("; ".join(causes)) from None


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer the fields of each parameter that is a dataclass, and hand the command the dataclass."""
    signature = inspect.signature(command)
    groups: dict[str, Any] = {
        name: each.annotation for name, each in signature.parameters.items() if is_dataclass(each.annotation)
    }

    @wraps(command)
    def spread(**values: Any) -> None:
        built = {
            name: group(**{f.name: values.pop(f.name) for f in fields(group)})
            for name, group in groups.items()
        }
        command(**values, **built)

    own = [each for name, each in signature.parameters.items() if name not in groups]
    parameters = own + [
        each for group in groups.values() for each in inspect.signature(group).parameters.values()
    ]
    spread.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    spread.__annotations__ = {each.name: each.annotation for each in parameters}
    return spread
