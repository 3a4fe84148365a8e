"""What the SDKs share: a key, a base URL and an HTTP client."""

import logging
import ssl
from contextlib import AsyncExitStack
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx2

from barc.errors import BarcError
from barc.models.providers import KEY_VARIABLES, find_key
from barc.models.spec import ModelSpec
from barc.models.vendors.lanes import LanedClient

CONNECT_SECONDS = 10
NO_KEY = "none"  # the SDKs insist on a key, though a local server or a gateway may need none


def api_key(spec: ModelSpec, *, optional: bool = False) -> str:
    key = find_key(spec.provider)
    name = KEY_VARIABLES[spec.provider][0]
    if key is None and not (optional or spec.url):
        raise BarcError(f"{spec.name}: no key was found. Set {name}, or give the base URL of a server that needs none.")
    if key and not (key.isascii() and key.isprintable()):
        raise BarcError(f"{spec.name}: the key holds a line break or a character that is not ASCII. Set {name} again.")
    return key or NO_KEY


def sdk_options(spec: ModelSpec, resources: AsyncExitStack, url: str | None) -> dict[str, Any]:
    """The arguments that OpenAI's and Anthropic's clients have in common."""
    return {
        "base_url": url.partition("?")[0] if url else None,
        "default_query": dict(parse_qsl(urlsplit(url or "").query)),
        "http_client": http_client(spec, resources),
        "max_retries": 0,
    }


def http_client(spec: ModelSpec, resources: AsyncExitStack) -> httpx2.AsyncClient:
    try:
        client = LanedClient(
            timeout=httpx2.Timeout(spec.common_settings.timeout, connect=CONNECT_SECONDS),
            proxy=spec.proxy or None,
            verify=trusted_issuers(spec) or httpx2.create_ssl_context(),
        )
    except (ImportError, OSError, ValueError, httpx2.InvalidURL) as error:
        raise BarcError(
            f"{spec.name}: check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE: {spec.redact(str(error))}"
        ) from None
    resources.push_async_callback(client.aclose)
    _redact_request_log(spec, resources)
    return client


def _redact_request_log(spec: ModelSpec, resources: AsyncExitStack) -> None:
    """HTTPX logs each request's whole URL, in any program that has logging on."""

    def redact(record: logging.LogRecord) -> bool:
        record.msg, record.args = spec.redact(record.getMessage()), None
        return True

    log = logging.getLogger(httpx2.__name__)
    log.addFilter(redact)
    resources.callback(log.removeFilter, redact)


def trusted_issuers(spec: ModelSpec) -> ssl.SSLContext | None:
    try:
        return ssl.create_default_context(cafile=spec.ca_bundle) if spec.ca_bundle else None
    except OSError as error:
        raise BarcError(f"{spec.ca_bundle}: the CA bundle must be a readable PEM file: {error.strerror}") from None


def plain_url(spec: ModelSpec) -> str | None:
    """The base URL, for an SDK that would append its path to a query."""
    if spec.url and urlsplit(spec.url).query:
        raise BarcError(f"{spec.name}: this provider's base URL cannot have a query. Send it as a header.")
    return spec.url
