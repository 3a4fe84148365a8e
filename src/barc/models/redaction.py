"""Keeps credentials out of run files and error messages."""

import os
import re
from collections.abc import Iterable, Iterator
from urllib.parse import parse_qsl, unquote, urlsplit

from pydantic import JsonValue

HIDDEN = "[hidden]"
_SECRET_NAME = re.compile(r"api.?key|access.?key|secret|password|authorization|headers|(^|[_-])(token|key)$", re.I)
# Providers echo a wrong key with its middle starred out, and a sign-in yields tokens that barc never handles.
_KEY_SHAPE = re.compile(r"\b(?:sk-[\w*.-]{6,}|AIza[\w-]{20,}|ya29\.[\w.-]+|eyJ[\w-]+\.[\w.-]+|Bearer [\w.~+/=-]{16,})")


def public_url(url: str) -> str:
    """Without the user, password and query."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def url_secrets(url: str) -> Iterator[str]:
    parts = urlsplit(url)
    for secret in filter(None, (parts.username, parts.password, parts.query)):
        yield from (secret, unquote(secret))
    yield from (value for _, value in parse_qsl(parts.query))


def public_json(value: JsonValue) -> JsonValue:
    """With everything hidden whose name says that it is a credential."""
    if isinstance(value, dict):
        return {name: HIDDEN if _SECRET_NAME.search(name) else public_json(item) for name, item in value.items()}
    return [public_json(item) for item in value] if isinstance(value, list) else value


def json_secrets(value: JsonValue, secret: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from json_secrets(item, secret or bool(_SECRET_NAME.search(name)))
    elif isinstance(value, list):
        for item in value:
            yield from json_secrets(item, secret)
    elif secret and isinstance(value, str):
        yield value


def redact(text: str, secrets: Iterable[str]) -> str:
    """Hide the given secrets, the environment's, and whatever is shaped like a key."""
    from_environment = (value.strip() for name, value in os.environ.items() if _SECRET_NAME.search(name))
    # A stand-in for a key, such as "x" or "none", is no secret, and hiding it would garble the message.
    known = {secret for secret in (*secrets, *from_environment) if len(secret) > 4}
    for secret in sorted(known, key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    return _KEY_SHAPE.sub(HIDDEN, text)
