"""The providers, and the environment variables that each one reads."""

import os
import re
from enum import StrEnum


class Provider(StrEnum):
    OPENAI = "openai"
    OPENAI_CHAT = "openai-chat"
    ANTHROPIC = "anthropic"
    GEMINI = "gemini"
    OPENROUTER = "openrouter"
    DEEPSEEK = "deepseek"
    OLLAMA = "ollama"
    VLLM = "vllm"
    AZURE = "azure"
    AZURE_CHAT = "azure-chat"
    BEDROCK = "bedrock"
    VERTEX = "vertex"
    PYTHON = "python"
    RELAY = "relay"


ALIASES = {"openai-responses": Provider.OPENAI, "google": Provider.GEMINI}

KEY_VARIABLES = {
    Provider.OPENAI: ("OPENAI_API_KEY",),
    Provider.OPENAI_CHAT: ("OPENAI_API_KEY",),
    Provider.ANTHROPIC: ("ANTHROPIC_API_KEY",),
    Provider.GEMINI: ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
    Provider.OPENROUTER: ("OPENROUTER_API_KEY",),
    Provider.DEEPSEEK: ("DEEPSEEK_API_KEY",),
    Provider.OLLAMA: ("OLLAMA_API_KEY",),
    Provider.VLLM: ("VLLM_API_KEY",),
    Provider.AZURE: ("AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN"),
    Provider.AZURE_CHAT: ("AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN"),
    Provider.BEDROCK: ("AWS_BEARER_TOKEN_BEDROCK", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"),
    Provider.VERTEX: ("CLOUDSDK_AUTH_ACCESS_TOKEN",),
}

URL_VARIABLES = {
    Provider.OPENAI: "OPENAI_BASE_URL",
    Provider.OPENAI_CHAT: "OPENAI_BASE_URL",
    Provider.ANTHROPIC: "ANTHROPIC_BASE_URL",
    Provider.GEMINI: "GOOGLE_GEMINI_BASE_URL",
    Provider.OLLAMA: "OLLAMA_BASE_URL",
    Provider.VLLM: "VLLM_BASE_URL",
    Provider.AZURE: "AZURE_OPENAI_ENDPOINT",
    Provider.AZURE_CHAT: "AZURE_OPENAI_ENDPOINT",
}

OPENAI_OWN = re.compile(r"gpt-\d|o\d|chatgpt|ft:")  # models that are OpenAI's, whatever gateway stands before them

# These need no key.
LOCAL_URLS = {Provider.OLLAMA: "http://localhost:11434/v1", Provider.VLLM: "http://localhost:8000/v1"}


def variable(name: str) -> str | None:
    """An environment variable, without the line break that a pasted key often carries."""
    return os.environ.get(name, "").strip() or None


def find_key(provider: Provider) -> str | None:
    return next(filter(None, map(variable, KEY_VARIABLES[provider])), None)
