"""Google's Gemini API."""

from contextlib import AsyncExitStack

from pydantic_ai.models import Model
from pydantic_ai.models.google import GoogleModel
from pydantic_ai.providers.google import GoogleProvider

from barc.models.spec import ModelSpec
from barc.models.vendors.transport import api_key, http_client, plain_url


def open_model(spec: ModelSpec, resources: AsyncExitStack) -> Model:
    provider = GoogleProvider(api_key=api_key(spec), base_url=plain_url(spec), http_client=http_client(spec, resources))
    return GoogleModel(spec.model, provider=provider)
