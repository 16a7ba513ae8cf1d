"""One point of a grid: everything that a sweep can vary."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from llmdialog.engines import Decoding, EngineOptions, choose_engine
from llmdialog.errors import UsageError
from llmdialog.evaluation.trackers import TRACKERS, engine_options_for
from llmdialog.yamlfile import suggestion

StudyName = Literal["tracking", "replies", "load"]
DECODING_KNOBS = tuple(name for name in Decoding.model_fields if name != "seed")
# A grid cannot vary the server, or one server's key would be sent to another.
ENGINE_KNOBS = tuple(name for name in EngineOptions.model_fields if name not in ("base_url", "api_key"))
KNOBS: dict[StudyName, tuple[str, ...]] = {
    "tracking": (*DECODING_KNOBS, "constrain", "examples", "tracker", *ENGINE_KNOBS),
    "replies": (*DECODING_KNOBS, *ENGINE_KNOBS),
    "load": ("concurrency", *DECODING_KNOBS, "constrain", *ENGINE_KNOBS),
}
MOST_CONCURRENCY = 256
_ON_BY_DEFAULT = ("prefix_caching", "chunked_prefill")


class Setting(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    decoding: Decoding = Decoding()
    options: EngineOptions = EngineOptions()
    tracker: str = "sql"
    constrain: bool = True
    examples: int = Field(default=0, ge=0)  # labelled dialogues that the tracker may learn from
    concurrency: int = Field(default=1, ge=1, le=MOST_CONCURRENCY)

    def with_knobs(self, knobs: Mapping[str, Any]) -> "Setting":
        fields = self.model_dump()
        for name, value in knobs.items():
            decodes, starts = name in Decoding.model_fields, name in EngineOptions.model_fields
            (fields["decoding"] if decodes else fields["options"] if starts else fields)[name] = value
        try:
            return Setting(**fields)
        except ValidationError as error:
            first = error.errors()[0]
            name = next(str(part) for part in first["loc"] if part not in ("decoding", "options"))
            raise UsageError(f"{name}: {first['msg'].removeprefix('Input ')}") from None

    def knobs(self) -> dict[str, Any]:
        """Flat, and with no address or key, so it is fit to publish."""
        options = self.options.model_dump(include=set(ENGINE_KNOBS))
        own = self.model_dump(exclude={"decoding", "options"})
        return self.decoding.model_dump(exclude={"seed"}) | own | options

    def summary(self) -> str:
        """Less the engine's options."""
        usual = Setting(options=self.options).knobs()
        changes = [f"{name}={shown(value)}" for name, value in self.knobs().items() if value != usual[name]]
        return ", ".join(["greedy decoding"] * (not self.sampled and self.decoding.beam_size == 1) + changes)

    @property
    def sampled(self) -> bool:
        return self.decoding.temperature > 0 and self.decoding.top_k != 1

    def canonical(self) -> "Setting":
        """Settings that must give the same output have one canonical form."""
        knobs = engine_options_for(self.tracker, self.options).model_dump()
        knobs |= {name: None for name in _ON_BY_DEFAULT if knobs[name]}
        knobs["logit_bias"] = {
            token: bias for token, bias in sorted(self.decoding.logit_bias.items()) if bias
        }
        if not self.sampled:
            knobs |= Decoding().model_dump(include={"temperature", "top_k", "top_p", "min_p"})
        if self.decoding.beam_size > 1:
            knobs["constrain"] = True  # no engine searches under a grammar, so the tracker sends none
        if self.tracker == "no-model":
            knobs |= Decoding().model_dump() | {"constrain": True}
        if not self.options.base_url:
            knobs["engine"] = choose_engine(self.options)
        return self.with_knobs(knobs)


def check_knob(study: StudyName, name: str, value: Any) -> None:
    if name not in KNOBS[study]:
        raise UsageError(f"{study} has no setting '{name}'.{suggestion(name, KNOBS[study])}")
    Setting().with_knobs({name: value})
    if name == "tracker" and value not in TRACKERS:
        raise UsageError(f"there is no tracker '{value}'.{suggestion(value, TRACKERS)}")


def shown(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, dict):
        return ",".join(f"{token}:{bias:g}" for token, bias in value.items()) or "none"
    return "default" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
