"""Amazon Bedrock's Converse API."""

from contextlib import AsyncExitStack

import boto3  # type: ignore[import-untyped]
from botocore.config import Config  # type: ignore[import-untyped]
from botocore.credentials import CredentialResolver  # type: ignore[import-untyped]
from botocore.exceptions import BotoCoreError  # type: ignore[import-untyped]
from botocore.session import Session  # type: ignore[import-untyped]
from botocore.tokens import ScopedEnvTokenProvider  # type: ignore[import-untyped]
from pydantic_ai.models import Model
from pydantic_ai.models.bedrock import BedrockConverseModel
from pydantic_ai.providers.bedrock import BedrockProvider

from barc.errors import BarcError
from barc.models.providers import variable
from barc.models.spec import ModelSpec
from barc.models.vendors.transport import CONNECT_SECONDS, api_key, plain_url, trusted_issuers

_TOKEN = "AWS_BEARER_TOKEN_BEDROCK"


def open_model(spec: ModelSpec, resources: AsyncExitStack) -> Model:
    token = api_key(spec) if variable(_TOKEN) else None
    config = Config(
        signature_version="bearer" if token else "v4",  # left to itself, botocore takes an empty variable for a token
        retries={"total_max_attempts": 1},
        connect_timeout=CONNECT_SECONDS,
        read_timeout=spec.common_settings.timeout,
        max_pool_connections=1000,
        proxies={"http": spec.proxy, "https": spec.proxy} if spec.proxy else None,
    )
    try:
        session = boto3.Session(botocore_session=_session(token), region_name=variable("AWS_REGION"))
        if not session.region_name:
            raise BarcError(f"{spec.name}: set AWS_REGION, such as us-east-1.")
        client = session.client(
            "bedrock-runtime",
            endpoint_url=plain_url(spec),
            config=config,
            verify=str(spec.ca_bundle) if trusted_issuers(spec) else None,
        )
    except (BotoCoreError, ValueError) as error:
        raise BarcError(f"{spec.name}: check the AWS configuration: {spec.redact(str(error))}") from None
    resources.callback(client.close)
    return BedrockConverseModel(spec.model, provider=BedrockProvider(bedrock_client=client))


def _session(token: str | None) -> Session:
    """With a token, AWS's usual chain is left out: it can fail, or wait for a metadata address, to no purpose."""
    session = Session()
    if token:
        session.register_component("credential_provider", CredentialResolver([]))
        session.register_component("token_provider", ScopedEnvTokenProvider(session, {_TOKEN: token}))
    return session
