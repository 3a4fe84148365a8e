import datetime
import ipaddress
import ssl
import sys
from contextlib import AsyncExitStack

import pytest
from botocore import exceptions as aws
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from google.auth.exceptions import RefreshError, TransportError
from google.oauth2.credentials import Credentials

from barc.errors import BarcError
from barc.models import ModelSpec, ProviderFault, connect
from barc.models.triage import triage
from barc.models.vendors import azure
from tests.loopback import KEY, ModelServer, Say
from tests.models.asking import complete

BEDROCK = "bedrock:us.amazon.nova-pro-v1:0"
SDKS = ["openai-chat:local", "anthropic:claude-sonnet-4-5", "gemini:gemini-2.5-pro", "azure:gpt-5", BEDROCK]
SDKS += ["vertex:gemini-2.5-pro", "vertex:claude-sonnet-4-5"]


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "loopback")])
    validity = datetime.datetime(2020, 1, 1), datetime.datetime(2120, 1, 1)
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, *validity)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    path = tmp_path_factory.mktemp("tls") / "loopback.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(signed.public_bytes(pem) + private)
    return path


@pytest.fixture
def tls(certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    return context


@pytest.mark.parametrize("name", SDKS)
def test_a_private_certificate_needs_the_ca_bundle(name, certificate, tls):
    with ModelServer(Say("Hi."), tls=tls) as server:
        with pytest.raises(BarcError, match=r"not trusted\. Give a CA bundle"):
            complete(server.spec(name))
        assert complete(server.spec(name, ca_bundle=certificate)).text == "Hi."


@pytest.mark.parametrize("name", ["openai:gpt-5", BEDROCK])
def test_a_missing_ca_bundle_is_named(name, tmp_path):
    with ModelServer() as server, pytest.raises(BarcError, match=r"none\.pem: the CA bundle"):
        connect(server.spec(name, ca_bundle=tmp_path / "none.pem"))


@pytest.mark.parametrize("name", SDKS)
def test_requests_go_through_the_proxy(name):
    with ModelServer(Say("Direct.")) as server, ModelServer(Say("Proxied.")) as proxy:
        assert complete(server.spec(name, proxy=proxy.root.replace("//", "//me:word@"))).text == "Proxied."
    assert proxy.seen[0].path.startswith(server.root)
    assert proxy.seen[0].headers["proxy-authorization"] == "Basic bWU6d29yZA=="


def test_azure_with_an_api_version_addresses_the_deployment(monkeypatch):
    monkeypatch.setenv("OPENAI_API_VERSION", "2024-10-21")
    with ModelServer(Say("Hi.")) as server:
        monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", server.root)
        complete(ModelSpec(name="azure-chat:mine"))
        monkeypatch.delenv("AZURE_OPENAI_API_KEY")
        monkeypatch.setenv("AZURE_OPENAI_AD_TOKEN", "entra-token")
        complete(ModelSpec(name="azure-chat:mine"))
    assert server.seen[0].path == "/openai/deployments/mine/chat/completions?api-version=2024-10-21"
    assert server.seen[0].headers["api-key"] == KEY
    assert server.seen[1].headers["authorization"] == "Bearer entra-token"


@pytest.mark.parametrize("query", ["", "?api-version=2024-10-21"])
def test_azure_signs_in_when_there_is_no_key(monkeypatch, query):
    monkeypatch.delenv("AZURE_OPENAI_API_KEY")
    with ModelServer(Say("Hi.")) as server:
        spec = server.spec("azure-chat:mine", base_url=server.root + query)
        with pytest.raises(BarcError, match=r"AZURE_OPENAI_API_KEY.*az login"):
            complete(spec)
        monkeypatch.setattr("azure.identity.get_bearer_token_provider", lambda *args: lambda: "signed-in")
        complete(spec)
    assert [seen.headers["authorization"] for seen in server.seen] == ["Bearer signed-in"]


@pytest.mark.parametrize("query", ["", "?api-version=2024-10-21"])
@pytest.mark.parametrize("header", [{"api-key": "my-secret"}, {"authorization": "Bearer my-secret"}])
def test_azure_sends_no_placeholder_beside_a_credential_in_a_header(monkeypatch, query, header):
    monkeypatch.delenv("AZURE_OPENAI_API_KEY")
    with ModelServer(Say("Hi.")) as server:
        complete(server.spec("azure-chat:mine", base_url=server.root + query, headers=header))
    sent = {name: value for name, value in server.seen[0].headers.items() if name in ("api-key", "authorization")}
    assert sent.items() >= header.items()
    assert {value.removeprefix("Bearer ") for value in sent.values()} == {"my-secret"}


def test_azures_serverless_deployments_serve_v1_at_the_root():
    spec = ModelSpec(name="azure-chat:mine", base_url="https://mine.models.ai.azure.com/")
    assert azure.open_model(spec, AsyncExitStack()).base_url == "https://mine.models.ai.azure.com/v1/"


@pytest.mark.parametrize("path", ["", "/openai/v1/"])
def test_azures_preview_is_a_version_of_v1(path):
    with ModelServer(Say("Hi.")) as server:
        complete(server.spec("azure-chat:mine", base_url=f"{server.root}{path}?api-version=preview"))
    assert server.seen[0].path == "/openai/v1/chat/completions?api-version=preview"


def test_an_empty_bearer_token_is_none(monkeypatch):
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", "")
    with ModelServer(Say("Hi.")) as server:
        complete(server.spec(BEDROCK))
    assert "/us-east-1/bedrock/aws4_request" in server.seen[0].headers["authorization"]


@pytest.mark.parametrize(
    "error",
    [aws.SSOTokenLoadError(error_msg="None."), aws.UnauthorizedSSOTokenError(), aws.LoginRefreshRequired()],
)
def test_a_lapsed_aws_sign_in_stops_the_run(error):
    assert "the credentials were refused" in str(triage(ModelSpec(name=BEDROCK), error))


@pytest.mark.parametrize("name", SDKS[-2:])
@pytest.mark.parametrize("outage", [TransportError("No route."), RefreshError("Busy.", retryable=True)])
def test_googles_token_server_is_tried_again_unless_it_refuses(monkeypatch, name, outage):
    errors = [outage, RefreshError("invalid_grant")]

    class Failing(Credentials):
        def refresh(self, request):
            raise errors.pop(0)

    monkeypatch.delenv("CLOUDSDK_AUTH_ACCESS_TOKEN")
    monkeypatch.setattr("google.auth.default", lambda scopes: (Failing(None), None))
    with ModelServer() as server, pytest.raises(BarcError, match=r"were refused.*invalid_grant"):
        complete(server.spec(name))


@pytest.mark.parametrize("token", ["bedrock-token", "bedrock-token\n"])
def test_bedrock_takes_a_bearer_token_without_the_usual_chain(monkeypatch, certificate, tls, token):
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", token)
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")
    with ModelServer(Say("Hi."), tls=tls) as server:
        complete(server.spec(BEDROCK, ca_bundle=certificate))
    assert server.seen[0].headers["authorization"] == "Bearer bedrock-token"


@pytest.mark.parametrize(
    ("name", "missing", "message"),
    [
        (BEDROCK, "AWS_REGION", "set AWS_REGION"),
        (BEDROCK, "AWS_ACCESS_KEY_ID", "AWS profile or role"),
        ("vertex:gemini-2.5-pro", "GOOGLE_CLOUD_PROJECT", "set GOOGLE_CLOUD_PROJECT"),
        ("vertex:gemini-2.5-pro", "CLOUDSDK_AUTH_ACCESS_TOKEN", "gcloud auth application-default login"),
    ],
)
def test_what_a_cloud_lacks_is_named(monkeypatch, name, missing, message):
    monkeypatch.delenv(missing)
    with ModelServer() as server, pytest.raises(BarcError, match=message):
        complete(server.spec(name))


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "boto3", None)
    monkeypatch.delitem(sys.modules, "barc.models.vendors.bedrock", raising=False)
    with ModelServer() as server, pytest.raises(BarcError, match=r"install '\.\[bedrock]'"):
        connect(server.spec(BEDROCK))


OWN_MODELS = """
import os
from pydantic_ai.messages import ModelResponse, TextPart
from pydantic_ai.models.function import FunctionModel

echo = FunctionModel(lambda messages, info: ModelResponse([TextPart(messages[-1].parts[-1].content)]))
broken = FunctionModel(lambda messages, info: {}[os.environ["OPENAI_API_KEY"]])
number = 3

def build():
    return echo
"""


@pytest.fixture
def own_models(tmp_path, monkeypatch):
    (tmp_path / "own_models.py").write_text(OWN_MODELS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.mark.parametrize("name", ["echo", "build"])
def test_a_python_model_is_found_in_the_current_folder(own_models, name):
    completion = complete(ModelSpec(name=f"python:own_models:{name}"))
    assert (completion.text, completion.usage.cost) == ("Hello?", None)


def test_a_python_model_that_raises_is_a_fault(own_models):
    with pytest.raises(ProviderFault, match=r"KeyError: '\[hidden]'"):
        complete(ModelSpec(name="python:own_models:broken"))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("own_models", "write python:MODULE:NAME"),
        ("no_models:echo", "No module named 'no_models'"),
        ("own_models:absent", "no attribute 'absent'"),
        ("own_models:number", "must be a pydantic_ai.models.Model"),
    ],
)
def test_a_bad_python_model_is_explained(own_models, name, message):
    with pytest.raises(BarcError, match=message):
        connect(ModelSpec(name=f"python:{name}"))
