"""Puts barc's settings in one model's terms. One that the model's API lacks is refused, never just recorded."""

from importlib import import_module
from typing import Any

from pydantic_ai.models import Model

from barc.errors import BarcError, suggestion
from barc.models.providers import Provider
from barc.models.settings import VENDOR_PREFIXES, Effort
from barc.models.spec import ModelSpec

# For each model class, the module and class that list its API's own settings.
_VENDOR_SETTINGS = {
    "OpenAIResponsesModel": ("openai", "OpenAIResponsesModelSettings"),
    "OpenAIChatModel": ("openai", "OpenAIChatModelSettings"),
    "OpenRouterModel": ("openrouter", "OpenRouterModelSettings"),
    "AnthropicModel": ("anthropic", "AnthropicModelSettings"),
    "GoogleModel": ("google", "GoogleModelSettings"),
    "BedrockConverseModel": ("bedrock", "BedrockModelSettings"),
}


def model_settings(spec: ModelSpec, model: Model) -> dict[str, Any]:
    common = spec.common_settings
    settings = common.model_dump(exclude_none=True, exclude={"reasoning_effort", "cache", "timeout", "max_retries"})
    # The public attribute speaks for the whole API. Only a private method adds what this one model lacks.
    lacking = getattr(model, "_unsupported_settings", lambda: model.unsupported_settings)()
    if ignored := sorted(settings.keys() & lacking):
        raise BarcError(f"{spec.name}: this API has no setting '{ignored[0]}'. Leave it out.")
    own = _vendor_settings(model)
    for name, value in spec.settings.items():
        if name.startswith(VENDOR_PREFIXES):
            if name not in own:
                raise BarcError(f"{spec.name}: this API has no setting '{name}'.{suggestion(name, own)}")
            settings[name] = value
    if common.reasoning_effort:
        settings = _effort(spec, model, common.reasoning_effort, own) | settings
    if common.cache and spec.provider is not Provider.PYTHON and model.profile.get("supports_cache"):
        settings["cache"] = True
    if spec.headers:
        settings["extra_headers"] = spec.headers
    return settings


def _effort(spec: ModelSpec, model: Model, effort: Effort, own: set[str]) -> dict[str, Any]:
    if model.profile.get("supports_thinking") or model.profile.get("thinking_always_enabled"):
        return {"thinking": False if effort is Effort.NONE else effort.value}
    # Pydantic AI drops `thinking` for a model that it does not know to reason. The server may know better.
    if "openrouter_reasoning" in own:
        return {"openrouter_reasoning": {"effort": effort.value}}
    if "openai_reasoning_effort" in own:
        return {"openai_reasoning_effort": effort.value}
    if effort is Effort.NONE:
        return {}
    others = sorted(name for name in own if name.endswith(("thinking", "thinking_config", "requests_fields")))
    fix = f"Leave it out, or set {' or '.join(others)}." if others else "Leave it out."
    raise BarcError(f"{spec.name} is not known to reason, so reasoning_effort would be ignored. {fix}")


def _vendor_settings(model: Model) -> set[str]:
    names: set[str] = set()
    for kind in type(model).__mro__:
        if kind.__name__ in _VENDOR_SETTINGS:
            module, listing = _VENDOR_SETTINGS[kind.__name__]
            names |= getattr(import_module(f"pydantic_ai.models.{module}"), listing).__optional_keys__
    return {name for name in names if name.startswith(VENDOR_PREFIXES)}
