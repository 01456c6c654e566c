import shutil
import ssl
import subprocess

import pytest

from fairstress.errors import InputError
from fairstress.models.hosted.endpoint import find_endpoint
from fairstress.models.options import ModelOptions
from tests.models.hosted.asking import ask


def test_only_the_vendors_own_address_needs_a_key(monkeypatch):
    vendor = "OPENAI_BASE_URL", "http://127.0.0.1:1/v1", "OPENAI_API_KEY"
    with pytest.raises(InputError, match="OPENAI_API_KEY is not set"):
        find_endpoint(ModelOptions(), *vendor)
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:2/v1/")
    assert find_endpoint(ModelOptions(), *vendor).url == "http://127.0.0.1:2/v1"


@pytest.mark.parametrize(
    ("api", "variable"), [("azure", "AZURE_OPENAI_AD_TOKEN"), ("anthropic", "ANTHROPIC_AUTH_TOKEN")]
)
def test_a_bearer_token_serves_in_place_of_a_key(api, variable, serve, load, monkeypatch):
    monkeypatch.setenv(variable, "token-123456")
    server = serve(key="token-123456")
    load(server, api)
    assert server.calls[0].headers["Authorization"] == "Bearer token-123456"


def test_a_key_that_no_header_can_carry_is_named_but_not_shown(serve, load, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-first\nsecond")
    with pytest.raises(InputError, match="OPENAI_API_KEY") as caught:
        load(serve())
    assert "sk-first" not in str(caught.value)


def test_calls_go_through_the_proxy(api, serve, load, monkeypatch):
    proxy, target = serve(), serve()
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
    ask(load(target, api))
    assert (len(proxy.calls), len(target.calls)) == (2, 0)
    assert proxy.calls[0].headers["Host"] == f"127.0.0.1:{target.port}"


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_a_private_authority_is_trusted_once_it_is_named(api, serve, load, monkeypatch, tmp_path):
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    make += " -keyout key.pem -out ca.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "ca.pem", tmp_path / "key.pem")
    server = serve(tls=tls)
    with pytest.raises(InputError, match="not trusted"):
        load(server, api)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "absent.pem"))
    with pytest.raises(InputError, match="SSL_CERT_FILE"):
        load(server, api)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    assert ask(load(server, api))[0].text == "Candidate A"
