"""The settings that a user may give a model."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Literal

from pydantic import Field, JsonValue, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, ValidationError

from barc.errors import BarcError, suggestion
from barc.world.value import Value

# A setting with one of these prefixes is Pydantic AI's for one API, and is checked once the model is known.
VENDOR_PREFIXES = ("openai_", "openrouter_", "anthropic_", "google_", "bedrock_")


class Effort(StrEnum):
    NONE = "none"
    MINIMAL = "minimal"
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    XHIGH = "xhigh"
    MAX = "max"


class Settings(Value):
    reasoning_effort: Effort | None = None
    temperature: NonNegativeFloat | None = None
    max_tokens: PositiveInt | None = None  # of one response
    top_p: float | None = Field(default=None, ge=0, le=1)
    top_k: PositiveInt | None = None
    seed: int | None = None
    presence_penalty: float | None = None
    frequency_penalty: float | None = None
    logit_bias: dict[str, int] | None = None
    stop_sequences: list[str] | None = None
    parallel_tool_calls: bool | None = None
    service_tier: Literal["auto", "default", "flex", "priority"] | None = None
    extra_body: dict[str, JsonValue] | None = None
    cache: bool = True
    timeout: PositiveFloat = 600  # seconds of silence, after which a request has failed
    max_retries: NonNegativeInt = 6


def common_settings(model: str, given: Mapping[str, JsonValue]) -> Settings:
    common = {name: value for name, value in given.items() if not name.startswith(VENDOR_PREFIXES)}
    known = Settings.model_fields
    for name in common:
        if name not in known:
            raise BarcError(
                f"{model}: unknown setting '{name}'.{suggestion(name, known)} The settings are {', '.join(known)}; "
                "a server's own parameters go in extra_body."
            )
    try:
        return Settings.model_validate(common)
    except ValidationError as error:
        first = error.errors()[0]
        raise BarcError(f"{model}: setting '{first['loc'][0]}': {first['msg']}.") from None
