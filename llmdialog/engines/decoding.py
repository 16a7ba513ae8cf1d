"""Decoding settings, under the names that users give them."""

from pydantic import BaseModel, ConfigDict, Field


class Decoding(BaseModel):
    """The defaults are greedy decoding with every other setting off."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    temperature: float = Field(0.0, ge=0, le=2)
    top_k: int = Field(0, ge=0)
    top_p: float = Field(1.0, gt=0, le=1)
    min_p: float = Field(0.0, ge=0, le=1)
    presence_penalty: float = Field(0.0, ge=-2, le=2)
    frequency_penalty: float = Field(0.0, ge=-2, le=2)
    repetition_penalty: float = Field(1.0, gt=0)
    logit_bias: dict[int, float] = {}
    seed: int | None = None
    beam_size: int = Field(1, ge=1)
