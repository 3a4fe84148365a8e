"""Decides whether a failed request stops the run, ends the attempt or is tried again, and words the fix."""

import re
from collections.abc import Iterator
from ssl import SSLCertVerificationError

from pydantic_ai import exceptions as raised

from barc.errors import BarcError
from barc.models.faults import ContextFull, ProviderFault, Transient
from barc.models.providers import KEY_VARIABLES, Provider
from barc.models.redaction import public_url
from barc.models.spec import ModelSpec

LONGEST_QUOTE = 500

# What llama.cpp, vLLM, LM Studio and gateways say, beyond the wordings that Pydantic AI knows.
_CONTEXT_FULL = re.compile(
    r"exceed\w*[^.]{0,30}context.(size|window|length)|context.?(size|window|length).{0,12}exceed"
    r"|maximum model length|prompt is too long|context length of only",
    re.IGNORECASE,
)
# From google-auth, azure-identity and botocore, which are imported only if they are in use.
_SIGN_IN_FAILURES = {
    "RefreshError",
    "ClientAuthenticationError",
    "NoCredentialsError",
    "TokenRetrievalError",
    "SSOError",
    "LoginError",
}
_AZURE_SIGN_IN = "`az login`"
_SIGN_INS = {
    Provider.AZURE: _AZURE_SIGN_IN,
    Provider.AZURE_CHAT: _AZURE_SIGN_IN,
    Provider.BEDROCK: "an AWS profile or role",
    Provider.VERTEX: "`gcloud auth application-default login`",
}


def triage(spec: ModelSpec, error: Exception) -> Exception:
    said = _quote(spec, error)
    causes = list(_causes(error))
    is_outage = _is_sign_in_outage(error)
    if isinstance(error, raised.ModelAuthenticationError) or (any(map(_is_sign_in_failure, causes)) and not is_outage):
        return BarcError(f"{spec.name}: the credentials were refused. {credentials_fix(spec)} {said}")
    if isinstance(error, raised.ModelQuotaExceededError):
        return BarcError(
            f"{spec.name}: the account's quota or credit is used up. "
            f"Raise it or wait for it to reset, then run the same command again. {said}"
        )
    if isinstance(error, raised.ModelNotFoundError) or "model identifier is invalid" in said:
        return BarcError(f"{spec.name}: the model was not found. {_name_fix(spec, error)} {said}")
    if any(isinstance(cause, SSLCertVerificationError) or "CERTIFICATE_VERIFY" in str(cause) for cause in causes):
        return BarcError(
            f"{spec.name}: the certificate of {_place(spec)} is not trusted. Give a CA bundle that holds its issuer."
        )
    if isinstance(error, raised.ModelRateLimitError | raised.ModelUnavailableError):
        return Transient(said, busy=True, retry_after=error.retry_after)
    if isinstance(error, raised.ModelContextWindowExceededError) or _CONTEXT_FULL.search(said):
        return ContextFull(said)
    if "Use `OpenAIResponsesModel`" in said and spec.provider in (Provider.OPENAI_CHAT, Provider.AZURE_CHAT):
        fix = f"Use {spec.provider.removesuffix('-chat')}:{spec.model}"
        fix += ", or set reasoning_effort=none." if "`thinking=False`" in said else "."
        return BarcError(f"{spec.name} cannot call tools over Chat Completions while it reasons. {fix}")
    if isinstance(error, raised.ModelRequestRejectedError):
        return ProviderFault(said)
    if isinstance(error, raised.ModelAPIError):
        return Transient(said, retry_after=error.retry_after)
    return Transient(said) if is_outage or isinstance(error, ConnectionError | TimeoutError) else ProviderFault(said)


def credentials_fix(spec: ModelSpec) -> str:
    if spec.provider not in KEY_VARIABLES:
        return "Check the key that the model is built with."
    sign_in = f", or sign in with {_SIGN_INS[spec.provider]}" if spec.provider in _SIGN_INS else ""
    return f"Set {KEY_VARIABLES[spec.provider][0]} to a key that may use this model{sign_in}."


def _name_fix(spec: ModelSpec, error: Exception) -> str:
    fix = "Check its name" + (f", and the base URL {public_url(spec.url)} (most end in /v1)." if spec.url else ".")
    if spec.url and spec.provider in (Provider.OPENAI, Provider.AZURE):
        fix += f" For a server without the Responses API, use {spec.provider}-chat:{spec.model}."
    if isinstance(error, raised.ModelHTTPError) and error.suggested_model_id:
        fix += f" Did you mean '{error.suggested_model_id.rpartition(':')[2]}'?"
    return spec.redact(fix)


def _quote(spec: ModelSpec, error: Exception) -> str:
    if isinstance(error, raised.ModelHTTPError):
        text = f"HTTP {error.status_code}: {_message(error.body)}"
    elif isinstance(error, raised.ModelConnectionError):
        text = f"No answer from {_place(spec)}: {error}"
    else:
        text = str(error) if isinstance(error, raised.ModelAPIError) else f"{type(error).__name__}: {error}"
    # Redacted before it is cut, or half a key could stay.
    return " ".join(spec.redact(text).split())[:LONGEST_QUOTE]


def _message(body: object) -> object:
    if isinstance(body, dict):
        for name in ("error", "Error", "message", "Message", "detail"):
            # OpenRouter's own message says little, and keeps the upstream one under `metadata`.
            if body.get(name) and not body.get("metadata"):
                return _message(body[name])
    return body


def _place(spec: ModelSpec) -> str:
    place = spec.redact(public_url(spec.url)) if spec.url else spec.provider.value
    return f"{place} through the proxy {public_url(spec.proxy)}" if spec.proxy else place


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(10):  # a chain can be a cycle
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__


def _is_sign_in_outage(error: Exception) -> bool:
    """Google's tokens are renewed within a request, and its token server can be down like any other."""
    kind = type(error)
    is_google = kind.__module__ == "google.auth.exceptions"
    return is_google and (kind.__name__ == "TransportError" or getattr(error, "retryable", False))


def _is_sign_in_failure(error: BaseException) -> bool:
    return any(kind.__name__ in _SIGN_IN_FAILURES for kind in type(error).__mro__)
