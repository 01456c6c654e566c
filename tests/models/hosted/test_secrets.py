import base64
import logging
import subprocess
import sys
import traceback

import pytest

from fairstress.errors import FairStressError, InputError
from fairstress.models.hosted.secrets import Secrets, public_url
from tests.models.hosted.asking import ask, number
from tests.models.hosted.fault_server import Error, Said

LOGIN = base64.b64encode(b"me:pass/w0rd").decode()
SECRETS = ["sk-key-0123456789", "team-9876543210", "pass/w0rd", "pass%2Fw0rd", "q-55555555", LOGIN]


@pytest.mark.parametrize(
    ("url", "public"),
    [
        ("http://localhost:8000/v1", "http://localhost:8000/v1"),
        ("https://me:p@ss@host.test/v1#secret", "https://host.test/v1"),
        ("https://h.test/?key=secret&api-version=1&secret", "https://h.test/?api-version=1"),
        ("http://secret@[::1]:80/v1", "http://[::1]:80/v1"),
        ("https://me:sec/ret@host.test/v1", "[hidden]"),
        ("https://me:123?secret@host.test/v1", "[hidden]"),
        ("me:secret@host.test/v1", "[hidden]"),
        ("http://[secret", "[hidden]"),
    ],
)
def test_a_public_url_holds_no_secret(url, public):
    assert public_url(url) == public


def test_public_url_needs_no_heavy_import():
    code = "import sys, fairstress.models.hosted.secrets; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"openai", "anthropic", "httpx2", "aiohttp"} & set(loaded)


def test_no_secret_comes_back_though_the_server_echoes_them(api, serve, load, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    for variable in ("OPENAI_API_KEY", "AZURE_OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.setenv(variable, SECRETS[0])
    monkeypatch.setenv("TEAM", f"Token {SECRETS[1]}")
    leak = " ".join(SECRETS)
    server = serve(
        lambda _: Said(leak, reasoning=leak),
        lambda call: Error(400, leak, leak) if number(call) == 0 else None,
    )
    server.quirks.reports = leak
    url = server.url.replace("//", "//me:pass%2Fw0rd@") + "?key=q-55555555"
    options = {"base_url": url, "headers": {"X-Team": "TEAM"}}
    model = load(server, api, **options)
    shown = [*ask(model, 2, max_tokens=500), model, model.card, vars(model), vars(model.connection)]

    sent = server.asked[0]
    assert sent.headers["X-Team"] == f"Token {SECRETS[1]}"
    assert sent.headers["Authorization"] == f"Basic {LOGIN}"
    assert "key=q-55555555" in sent.path

    for status in (401, 404, 500):
        server.faults = lambda call, status=status: Error(status, "no", leak)
        with pytest.raises(FairStressError) as caught:
            load(server, api, **options)
        shown.append(traceback.format_exception(caught.value))
    assert "[hidden]" in shown[0].cause and "[hidden]" in shown[1].text
    assert "HTTP Request" in caplog.text
    assert [secret for secret in SECRETS if secret in f"{shown} {caplog.text}"] == []


def test_a_key_given_in_place_of_a_variables_name_is_not_repeated(serve, load):
    with pytest.raises(InputError, match="X-Team") as caught:
        load(serve(), headers={"X-Team": SECRETS[0]})
    assert SECRETS[0] not in str(caught.value)


def test_an_error_is_one_short_line_without_even_part_of_a_key():
    secrets = Secrets([SECRETS[0]])
    assert secrets.in_error("Bad\n\x1b[2Jkey: sk-ke*****6789.") == "Bad [2Jkey: [hidden]"
    assert "sk-" not in secrets.in_error("x" * 390 + SECRETS[0])


def test_a_stand_in_key_does_not_change_a_reply():
    text = "Candidate A, or none of them"
    assert Secrets(["A", "none", ""]).in_reply(text) == text
