"""Gemini and Claude on Google Cloud's Vertex AI."""

from contextlib import AsyncExitStack

import google.auth
from google.auth.credentials import Credentials
from google.auth.exceptions import GoogleAuthError
from google.oauth2.credentials import Credentials as AccessToken
from pydantic_ai.models import Model

from barc.errors import BarcError
from barc.models.providers import find_key, variable
from barc.models.spec import ModelSpec
from barc.models.triage import credentials_fix
from barc.models.vendors.transport import api_key, http_client, plain_url, sdk_options

_SCOPE = "https://www.googleapis.com/auth/cloud-platform"


def open_model(spec: ModelSpec, resources: AsyncExitStack) -> Model:
    credentials, own_project = _sign_in(spec)
    project = variable("GOOGLE_CLOUD_PROJECT") or own_project
    if not project:
        raise BarcError(f"{spec.name}: set GOOGLE_CLOUD_PROJECT.")
    location = variable("GOOGLE_CLOUD_LOCATION") or "global"
    if spec.model.startswith("claude"):
        from anthropic import AsyncAnthropicVertex
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        options = sdk_options(spec, resources, spec.url)
        client = AsyncAnthropicVertex(project_id=project, region=location, credentials=credentials, **options)
        return AnthropicModel(spec.model, provider=AnthropicProvider(anthropic_client=client))

    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google_cloud import GoogleCloudProvider

    provider = GoogleCloudProvider(
        credentials=credentials,
        project=project,
        location=location,
        base_url=plain_url(spec),
        http_client=http_client(spec, resources),
    )
    return GoogleModel(spec.model, provider=provider)


def _sign_in(spec: ModelSpec) -> tuple[Credentials, str | None]:
    if find_key(spec.provider):
        return AccessToken(api_key(spec)), None  # type: ignore[no-untyped-call]
    try:
        return google.auth.default(scopes=[_SCOPE])
    except GoogleAuthError as error:
        raise BarcError(
            f"{spec.name}: no credentials were found. {credentials_fix(spec)} {spec.redact(str(error))}"
        ) from None
