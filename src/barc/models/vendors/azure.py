"""Azure OpenAI and AI Foundry, with a key or a Microsoft Entra sign-in."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import cast

from openai import AsyncAzureOpenAI, AsyncOpenAI
from pydantic_ai.models import Model
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.azure import AzureProvider

from barc.errors import BarcError
from barc.models.providers import Provider, find_key, variable
from barc.models.spec import ModelSpec
from barc.models.vendors.as_is import send_as_is
from barc.models.vendors.transport import api_key, sdk_options

_SCOPE = "https://cognitiveservices.azure.com/.default"


def open_model(spec: ModelSpec, resources: AsyncExitStack) -> Model:
    if not spec.url:
        raise BarcError(f"{spec.name}: set AZURE_OPENAI_ENDPOINT, or give a base URL: https://NAME.openai.azure.com.")
    options = sdk_options(spec, resources, spec.url)
    root = options.pop("base_url").rstrip("/")
    if root.endswith(".models.ai.azure.com"):  # a serverless deployment, which serves v1 at its root
        root += "/v1"
    version = options["default_query"].pop("api-version", None) or variable("OPENAI_API_VERSION")
    headers = {name.lower(): value for name, value in spec.headers.items()}
    token = headers.get("authorization", "").removeprefix("Bearer ")
    # The SDK insists on a credential, and a placeholder would be sent beside the one in the headers.
    given = api_key(spec) if find_key(spec.provider) else headers.get("api-key") or token
    credential = given or _entra_token(resources)
    client: AsyncOpenAI
    if version == "preview":  # a version of the v1 API, which the dated paths do not know
        options["default_query"]["api-version"] = version
    if root.endswith("/v1") or version in (None, "preview"):
        url = root if root.endswith("/v1") else f"{root.removesuffix('/openai')}/openai/v1"
        client = AsyncOpenAI(base_url=url, api_key=credential, **options)
    else:
        if callable(credential):
            options["azure_ad_token_provider"] = credential
        else:
            is_token = credential in (token, variable("AZURE_OPENAI_AD_TOKEN"))
            options["azure_ad_token" if is_token else "api_key"] = credential
        client = AsyncAzureOpenAI(azure_endpoint=root.removesuffix("/openai"), api_version=version, **options)
    send_as_is(client.responses if spec.provider is Provider.AZURE else client.chat.completions)
    provider = AzureProvider(openai_client=cast(AsyncAzureOpenAI, client))
    if spec.provider is Provider.AZURE_CHAT:
        return OpenAIChatModel(spec.model, provider=provider)
    return OpenAIResponsesModel(spec.model, provider=provider)


def _entra_token(resources: AsyncExitStack) -> Callable[[], Awaitable[str]]:
    from azure.identity import DefaultAzureCredential, get_bearer_token_provider

    fetch = get_bearer_token_provider(resources.enter_context(DefaultAzureCredential()), _SCOPE)

    async def token() -> str:
        return await asyncio.to_thread(fetch)

    return token
