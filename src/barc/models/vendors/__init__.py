"""Builds the Pydantic AI model for a spec. One module an SDK, imported when it is needed.

Every SDK's own retries are off, so that the client sees, shows and bounds each wait.
"""

from contextlib import AsyncExitStack
from importlib import import_module

from pydantic_ai.models import Model

from barc.errors import BarcError
from barc.models.providers import Provider
from barc.models.spec import ModelSpec

_MODULES = {
    Provider.OPENAI: "openai",
    Provider.OPENAI_CHAT: "openai",
    Provider.OPENROUTER: "openai",
    Provider.DEEPSEEK: "openai",
    Provider.OLLAMA: "openai",
    Provider.VLLM: "openai",
    Provider.ANTHROPIC: "anthropic",
    Provider.GEMINI: "gemini",
    Provider.AZURE: "azure",
    Provider.AZURE_CHAT: "azure",
    Provider.BEDROCK: "bedrock",
    Provider.VERTEX: "vertex",
    Provider.PYTHON: "python",
}
_EXTRAS = ("azure", "bedrock", "vertex")


def open_model(spec: ModelSpec, resources: AsyncExitStack) -> Model:
    """Whatever must be closed afterwards is added to `resources`."""
    module = _MODULES[spec.provider]
    try:
        model: Model = import_module(f"{__name__}.{module}").open_model(spec, resources)
    except ImportError as error:
        if module not in _EXTRAS:
            raise
        fix = f"In a clone of barc: pip install '.[{module}]'"
        raise BarcError(f"{spec.name} needs barc's `{module}` extra ({error}). {fix}") from None
    return model
