"""Keeps credentials out of run files and error messages."""

import json
import os
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from pydantic import JsonValue

HIDDEN = "[hidden]"
_SECRET_NAME = re.compile(r"api.?key|access.?key|secret|password|authorization|headers|(^|[_-])(token|key)$", re.I)
# Providers echo a wrong key with its middle starred out, and a sign-in yields tokens that barc never handles.
_KEY_SHAPE = re.compile(
    r"\b(?:sk-[\w*.-]{6,}|AIza[\w-]{20,}|ya29\.[\w.-]+|eyJ[\w-]+\.[\w.-]+|Bearer [\w.~+/=-]{16,}"
    r"|A[KS]IA[A-Z0-9]{16}|(?:IQoJ|FwoG)[\w+/=]{40,})"  # AWS's key ids and session tokens
)
_LONG_SECRET = re.compile(r"(?=.*\d)\S{16,}")
# Some gateways take their key as a part of the path.
_KEY_IN_PATH = re.compile(r"(?<=/)(?=[^/]*\d)[^/]*[A-Za-z0-9]{20}[^/]*")


def public_url(url: str) -> str:
    """Without the user, password and query, and any part of the path that could be a key."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{_KEY_IN_PATH.sub(HIDDEN, parts.path)}"


def url_secrets(url: str) -> Iterator[str]:
    parts = urlsplit(url)
    for secret in filter(None, (parts.username, parts.password, parts.query)):
        yield from (secret, unquote(secret))
    yield from (value for _, value in parse_qsl(parts.query))
    yield from _KEY_IN_PATH.findall(parts.path)
    if parts.username or parts.password:  # as they are sent, in a Basic header
        yield b64encode(unquote(f"{parts.username}:{parts.password or ''}").encode(errors="replace")).decode()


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
    # A stand-in for a key, such as "x" or "none", is no secret, and hiding it would garble the message.
    known = [secret for secret in (*secrets, *_from_environment()) if len(secret) > 4]
    return _KEY_SHAPE.sub(HIDDEN, hide(text, {form for secret in known for form in _spellings(secret)}))


def long_secrets(secrets: Iterable[str]) -> list[str]:
    """Of these and the environment's, those that an agent's own words cannot hold by chance."""
    return [secret for secret in {*secrets, *_from_environment()} if _LONG_SECRET.fullmatch(secret)]


def hide(text: str, secrets: Iterable[str]) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    return text


def _from_environment() -> Iterator[str]:
    for name, value in os.environ.items():
        if _SECRET_NAME.search(name):
            yield value.strip()
        elif name.upper().endswith("_PROXY"):
            with suppress(ValueError):
                yield from url_secrets(value if "://" in value else f"http://{value}")


def _spellings(secret: str) -> set[str]:
    """As a server that echoes it may write it."""
    in_json = json.dumps(secret)[1:-1]
    return {secret, in_json, in_json.replace("/", r"\/"), repr(secret)[1:-1], quote(secret, "", errors="replace")}
