"""Which model to ask, where, and with what settings."""

import re
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from pydantic import ConfigDict, Field, JsonValue, model_validator

from barc.errors import BarcError, suggestion
from barc.models.providers import ALIASES, URL_VARIABLES, Provider, variable
from barc.models.redaction import json_secrets, long_secrets, public_json, public_url, redact, url_secrets
from barc.models.settings import Settings, common_settings
from barc.world.value import Value


class ModelSpec(Value):
    """A bad name, URL, header or setting raises a BarcError. Keys come from the environment."""

    model_config = ConfigDict(hide_input_in_errors=True)

    name: str  # PROVIDER:NAME
    base_url: str | None = Field(default=None, repr=False)
    settings: dict[str, JsonValue] = Field(default_factory=dict, repr=False)
    headers: dict[str, str] = Field(default_factory=dict, repr=False)
    proxy: str | None = Field(default=None, repr=False)
    ca_bundle: Path | None = None

    @property
    def provider(self) -> Provider:
        prefix = self.name.partition(":")[0]
        return ALIASES.get(prefix) or Provider(prefix)

    @property
    def model(self) -> str:
        return self.name.partition(":")[2]

    @property
    def url(self) -> str | None:
        """The base URL in effect, unless it is the provider's usual one."""
        if self.provider in (Provider.PYTHON, Provider.RELAY):
            return None
        return self.base_url or variable(URL_VARIABLES.get(self.provider, ""))

    @property
    def common_settings(self) -> Settings:
        return common_settings(self.name, self.settings)

    def recorded(self) -> dict[str, JsonValue]:
        """What is stored with a run: never a key, a header's value or a URL's credentials."""
        return {
            "name": self.name,
            "base_url": redact(public_url(self.url), long_secrets(self.secrets())) if self.url else None,
            "settings": public_json(dict(sorted(self.settings.items()))),
            "headers": [*sorted(self.headers)],
            "proxy": public_url(self.proxy) if self.proxy else None,
            "ca_bundle": str(self.ca_bundle) if self.ca_bundle else None,
        }

    def redact(self, text: str) -> str:
        return redact(text, self.secrets())

    def secrets(self) -> list[str]:
        secrets = [*url_secrets(self.url or ""), *url_secrets(self.proxy or ""), *json_secrets(self.settings)]
        for value in self.headers.values():
            secrets += [value, value.rpartition(" ")[2]]
        return secrets

    @model_validator(mode="after")
    def _check(self) -> Self:
        prefix, _, model = self.name.partition(":")
        known = [provider.value for provider in Provider]
        if not model.strip():
            raise BarcError(f"model '{self.name}': write PROVIDER:NAME. The providers are {', '.join(known)}.")
        if prefix not in (*known, *ALIASES):
            raise BarcError(
                f"model '{self.name}': unknown provider '{prefix}'.{suggestion(prefix, known)} "
                f"The providers are {', '.join(known)}; openai-chat reaches any OpenAI-compatible server."
            )
        for role, url in (("base URL", self.url), ("proxy", self.proxy)):
            if url and not _is_http(url):
                raise BarcError(f"{self.name}: the {role} must look like http://HOST:PORT/PATH or https://HOST/PATH.")
        for header, value in self.headers.items():
            if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", header, re.ASCII):
                raise BarcError(f"{self.name}: a header's name is empty, or holds a space, colon or the like.")
            if not (value.isascii() and value.isprintable() and value == value.strip()):
                raise BarcError(f"{self.name}: header '{header}' must be one line of ASCII, with no space around it.")
        if self.provider is Provider.RELAY and self.settings:
            raise BarcError(f"{self.name}: a relay takes no settings, as it could not apply them.")
        common_settings(self.name, self.settings)
        return self


def _is_http(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and url.isprintable()
    except ValueError:
        return False
