"""OpenAI, and the servers that speak its Chat Completions."""

from contextlib import AsyncExitStack

from openai import AsyncOpenAI
from pydantic_ai.models import Model
from pydantic_ai.models.deepseek import DeepSeekChatModel
from pydantic_ai.models.ollama import OllamaModel
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.models.openrouter import OpenRouterModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.deepseek import DeepSeekProvider
from pydantic_ai.providers.ollama import OllamaProvider
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider
from pydantic_ai.providers.openrouter import OpenRouterProvider
from pydantic_ai.providers.vllm import VLLMProvider

from barc.models.providers import LOCAL_URLS, OPENAI_OWN, Provider
from barc.models.spec import ModelSpec
from barc.models.vendors.as_is import send_as_is
from barc.models.vendors.transport import api_key, sdk_options

_USUAL_URLS = {
    Provider.OPENAI: "https://api.openai.com/v1",
    Provider.OPENAI_CHAT: "https://api.openai.com/v1",
    Provider.OPENROUTER: "https://openrouter.ai/api/v1",
    Provider.DEEPSEEK: "https://api.deepseek.com",
    **LOCAL_URLS,
}


def open_model(spec: ModelSpec, resources: AsyncExitStack) -> Model:
    key = api_key(spec, optional=spec.provider in LOCAL_URLS)
    client = AsyncOpenAI(api_key=key, **sdk_options(spec, resources, spec.url or _USUAL_URLS[spec.provider]))
    send_as_is(client.responses if spec.provider is Provider.OPENAI else client.chat.completions)
    match spec.provider:
        case Provider.OPENAI:
            return OpenAIResponsesModel(spec.model, provider=OpenAIProvider(openai_client=client))
        case Provider.OPENROUTER:
            return OpenRouterModel(spec.model, provider=OpenRouterProvider(openai_client=client))
        case Provider.DEEPSEEK:
            return DeepSeekChatModel(spec.model, provider=DeepSeekProvider(openai_client=client))
        case Provider.OLLAMA:
            return OllamaModel(spec.model, provider=OllamaProvider(openai_client=client))
        case Provider.VLLM:
            return OpenAIChatModel(spec.model, provider=VLLMProvider(openai_client=client))
    if not spec.url or OPENAI_OWN.match(spec.model):
        return OpenAIChatModel(spec.model, provider=OpenAIProvider(openai_client=client))
    # Every server knows `max_tokens`; some silently ignore its newer name.
    profile = OpenAIModelProfile(openai_chat_supports_max_completion_tokens=False)
    provider = OpenAICompatibleProvider("compatible", openai_client=client, profile=profile)
    return OpenAIChatModel(spec.model, provider=provider)
