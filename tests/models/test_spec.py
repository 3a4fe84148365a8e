import subprocess
import sys

import pytest

from barc.errors import BarcError
from barc.models.spec import ModelSpec


def test_what_is_recorded_holds_no_credential():
    spec = ModelSpec(
        name="openai-chat:llama3:8b",
        base_url="https://me:secret1@gateway.example/v1?key=secret2",
        settings={"max_tokens": 9, "extra_body": {"api_key": "secret3", "min_p": 0.1}},
        headers={"X-Gateway": "secret4"},
        proxy="http://me:secret5@proxy.example:3128",
        ca_bundle="ca.pem",
    )
    assert spec.model == "llama3:8b"
    assert spec.recorded() == {
        "name": "openai-chat:llama3:8b",
        "base_url": "https://gateway.example/v1",
        "settings": {"max_tokens": 9, "extra_body": {"api_key": "[hidden]", "min_p": 0.1}},
        "headers": ["X-Gateway"],
        "proxy": "http://proxy.example:3128",
        "ca_bundle": "ca.pem",
    }
    assert "secret" not in repr(spec)


def test_a_base_url_from_the_environment_is_recorded(monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:8000/v1")
    assert ModelSpec(name="openai-chat:x").recorded()["base_url"] == "http://127.0.0.1:8000/v1"
    assert ModelSpec(name="anthropic:x").recorded()["base_url"] is None


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": "gpt-5"}, "write PROVIDER:NAME"),
        ({"name": "openai:"}, "write PROVIDER:NAME"),
        ({"name": "antropic:claude"}, "Did you mean 'anthropic'"),
        ({"base_url": "localhost:8000"}, "base URL must look like"),
        ({"base_url": "http://me:secret@host:port"}, "base URL must look like"),
        ({"proxy": "me:secret@proxy"}, "proxy must look like"),
        ({"headers": {"X-Key": "secret\n"}}, "one line of ASCII"),
        ({"headers": {"X-Key: secret": ""}}, "header's name"),
        ({"settings": {"temprature": 0}}, "Did you mean 'temperature'"),
        ({"settings": {"extra_headers": {"X-Key": "secret"}}}, "unknown setting"),
        ({"settings": {"reasoning_effort": "lots"}}, "'reasoning_effort'.*'high'"),
        ({"settings": {"max_tokens": 0}}, "'max_tokens'"),
        ({"name": "relay:dir", "settings": {"temperature": 0}}, "takes no settings"),
    ],
)
def test_a_bad_spec_is_explained(fields, message):
    with pytest.raises(BarcError, match=message) as raised:
        ModelSpec(**{"name": "openai:gpt-5", **fields})
    assert "secret" not in str(raised.value)


def test_only_connecting_to_a_server_imports_an_sdk(tmp_path):
    code = (
        "import sys, barc.models as m, barc.models.structured, barc.cli.relay;"
        "m.connect(m.ModelSpec(name='relay:requests'));"
        "print({'pydantic_ai', 'openai', 'httpx2', 'jsonschema'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True) == "set()\n"
