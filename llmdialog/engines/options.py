"""Which model to run, on which engine, and how large its buffers are."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt

from llmdialog.errors import UsageError

EngineName = Literal["llamacpp", "vllm", "transformers", "openai"]


class EngineOptions(BaseModel):
    """`None` leaves the choice to the engine."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    model: str | None = None  # a Hub id, a folder or a .gguf; with `base_url`, the served name
    engine: EngineName | None = None
    base_url: str | None = None
    api_key: str | None = Field(default=None, repr=False)
    adapter: str | None = None  # a folder, or "none"; by default the general one, where it fits
    timeout: PositiveFloat = 120.0  # seconds for one request

    parallel: PositiveInt | None = None  # requests decoded together
    context_size: PositiveInt | None = None  # tokens for one request, prompt and output
    threads: PositiveInt | None = None

    # vLLM's, under its own names.
    block_size: PositiveInt | None = None
    prefix_caching: bool | None = None
    chunked_prefill: bool | None = None
    max_num_seqs: PositiveInt | None = None
    max_num_batched_tokens: PositiveInt | None = None
    kv_cache_gib: PositiveFloat | None = None

    def allow_only(self, *names: str, engine: str) -> None:
        """Refuse an option that was given and that this engine would ignore."""
        given = self.model_dump(exclude_none=True, exclude={"model", "engine", "timeout", *names})
        if given:
            raise UsageError(f"{engine} has no use for: {', '.join(given)}")
