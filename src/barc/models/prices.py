"""What a request would cost at list prices. It needs no key and sends nothing."""

from contextlib import suppress

import genai_prices

from barc.attempt.trace import Usage
from barc.models.providers import OPENAI_OWN, Provider
from barc.models.spec import ModelSpec

_SELLERS = {
    Provider.OPENAI: "openai",
    Provider.OPENAI_CHAT: "openai",
    Provider.ANTHROPIC: "anthropic",
    Provider.GEMINI: "google",
    Provider.VERTEX: "google",
    Provider.OPENROUTER: "openrouter",
    Provider.DEEPSEEK: "deepseek",
    Provider.AZURE: "azure",
    Provider.AZURE_CHAT: "azure",
    Provider.BEDROCK: "aws",
}


def list_price(spec: ModelSpec, usage: Usage) -> float | None:
    """Of one request, in US dollars; None if it is not known. As for a response, the address names the seller first."""
    tokens = genai_prices.Usage(
        input_tokens=usage.input_tokens,
        cache_read_tokens=usage.cached_tokens,
        cache_write_tokens=usage.cache_write_tokens,
        output_tokens=usage.output_tokens,
    )
    if spec.url:
        with suppress(LookupError):
            return float(genai_prices.calc_price(tokens, spec.model, provider_api_url=spec.url).total_price)
        if spec.provider is Provider.OPENAI_CHAT and not OPENAI_OWN.match(spec.model):
            return None
    with suppress(LookupError):
        return float(genai_prices.calc_price(tokens, spec.model, provider_id=_SELLERS[spec.provider]).total_price)
    return None
