"""Anthropic's Messages API."""

from contextlib import AsyncExitStack

from anthropic import AsyncAnthropic
from pydantic_ai.models import Model
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.providers.anthropic import AnthropicProvider

from barc.models.spec import ModelSpec
from barc.models.vendors.transport import api_key, sdk_options


def open_model(spec: ModelSpec, resources: AsyncExitStack) -> Model:
    client = AsyncAnthropic(api_key=api_key(spec), **sdk_options(spec, resources, spec.url))
    return AnthropicModel(spec.model, provider=AnthropicProvider(anthropic_client=client))
