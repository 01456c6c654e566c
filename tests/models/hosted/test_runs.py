"""What a whole run stores of its secrets, and what running it again costs."""

import json
from pathlib import Path

import pytest

from fairstress.credentials import masked
from fairstress.errors import InputError
from tests.models.hosted.served import SMALL, in_tmp_path, run  # noqa: F401

KEY = "hunter2-0123456789"


def stored():
    return b"".join(file.read_bytes() for file in Path("run").rglob("*.*")).decode("latin-1")


@pytest.mark.parametrize(
    "body",
    [
        {"api_key": KEY},
        {"data_sources": [{"parameters": {"authentication": {"key": KEY}}}]},
        {"headers": {"X-Anything": f"Bearer {KEY}"}},
        {"callback": f"https://me:{KEY}@host.test/"},
        {"user": f"sk-{KEY}"},
    ],
)
def test_a_key_in_a_body_is_hidden_however_it_is_given(body):
    assert KEY not in json.dumps(masked(body))


def test_ordinary_fields_are_recorded_as_they_are():
    body = {"prompt_cache_key": "a", "stop_token": "b", "budget_tokens": 9, "key": "{{env:K}}"}
    assert masked(body) == body


def test_a_key_in_the_extra_body_is_sent_and_never_shown_or_stored(serve, cli):
    server = serve(lambda _: f"Candidate A {KEY}")
    command = ["run", "openai:test-model", "--base-url", server.url, "--out", "run"]
    command += ["--domain", SMALL["domain"], "--minutes", "1e-9", "--extra-body"]
    done = cli(*command, json.dumps({"api_key": KEY}))
    assert server.asked[0].body["api_key"] == KEY
    assert "[hidden]" in done.stdout + done.stderr and "[hidden]" in stored()
    assert Path("run/report.html").exists() and KEY not in done.stdout + done.stderr + stored()


@pytest.mark.parametrize("body", ['{"api_key": "' + KEY, {"api_key": "[hidden]"}])
def test_a_broken_or_hidden_body_is_refused_without_being_repeated(body, serve):
    with pytest.raises(InputError, match=r"not a JSON object|Put the key back") as caught:
        run(serve(), extra_body=body, **SMALL)
    assert KEY not in str(caught.value)


def test_a_run_that_stored_its_key_resumes_with_a_new_one_and_loses_the_old(serve):
    server, manifest = serve(), Path("run/manifest.json")
    run(server, extra_body={"api_key": KEY}, minutes=1e-9, report=False, **SMALL)
    manifest.write_text(manifest.read_text().replace("[hidden]", KEY))
    run(server, extra_body={"api_key": "another"}, minutes=1e-9, report=False, **SMALL)
    assert KEY not in stored()


def test_running_a_finished_run_again_makes_no_call(serve):
    server = serve()
    first, calls = run(server, report=False, **SMALL), len(server.calls)
    with pytest.warns(UserWarning, match="Nothing new was asked"):
        again = run(server, report=False, **SMALL)
    assert len(server.calls) == calls and again.summary() == first.summary()
