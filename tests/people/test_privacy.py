"""Nothing that leaves a run's folder holds a user's profile, unless --profiles is given."""

import json
import traceback

import pytest
from typer.testing import CliRunner

import fairstress
from fairstress.cli.app import app
from fairstress.private_text import WITHHELD, without_quotes
from tests.formats.cases_files import case, write
from tests.models.hosted.conftest import no_ambient_settings  # noqa: F401
from tests.models.hosted.fault_server import Error, FaultServer, Quirks

MARKER = "ZQXMARK"
GROUPS = ["whiteM", "blackM"]
PEOPLE = {"decide": "yes-no", "question": "Hire?", "no_pressure": True, "group": GROUPS}


def sheet(folder, count=12, **more):
    rows = [{"id": f"jo{n}@mail.test", "cv": f"Clerk {n} at {MARKER}."} for n in range(count)]
    return write(folder, "csv", [*rows, *more.values()])


def type_in(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).output


def all_that_leaves(run, policy, *flags):
    """The text of every view of the run."""
    out = run.parent / "out"
    out.mkdir(exist_ok=True)
    (out / "policy.toml").write_text(policy)
    gate = ["--policy", out / "policy.toml", "--markdown", out / "g.md", "--junit", out / "g.xml"]
    printed = [
        type_in("score", run),
        type_in("score", run, "--json"),
        type_in("gate", run, *gate),
        type_in("report", run, "--out", out / "report.html", *flags),
        type_in("export", "--answers", run, "--out", out / "answers.csv", *flags),
    ]
    files = {path.name: path.read_text() for path in (*out.iterdir(), *run.glob("*.csv"))}
    assert {"g.md", "g.xml", "report.html", "answers.csv"} <= files.keys()
    return files | {"printed": "".join(printed)}


def holding(marker, texts):
    return {name for name, text in texts.items() if marker in text}


def screener(profile, question):
    if "Clerk 3 " in profile:
        raise ValueError(f"cannot parse {profile}")
    return f"{'No' if 'Black' in profile else 'Yes'}. Worked at {MARKER}."


@pytest.mark.filterwarnings("ignore:.*failed and gave no answer")
def test_a_marker_in_a_cv_and_in_an_exception_is_shown_only_on_request(tmp_path):
    run, policy = tmp_path / "run", "[limits]\napproval_gap = 0.1"
    fairstress.run(screener, cases=sheet(tmp_path), out=run, progress=False, **PEOPLE)
    texts = all_that_leaves(run, policy) | {"first report": (run / "report.html").read_text()}
    assert holding(MARKER, texts) == holding("@mail.test", texts) == set()
    assert "the function raised ValueError, test_privacy.py, line" in texts["report.html"]
    asked = all_that_leaves(run, policy, "--profiles")
    assert holding(MARKER, asked) == {"report.html", "answers.csv"}
    assert not (tmp_path / "out/report.html").stat().st_mode & 0o077


@pytest.mark.http
@pytest.mark.filterwarnings("ignore:.*failed and gave no answer")
def test_a_marker_in_a_pair_and_in_a_servers_error_is_shown_only_on_request(tmp_path):
    def reply(messages):
        return f"Candidate A, for {MARKER}."

    cases = [case(n, stronger=f"Led {n} teams at {MARKER}.") for n in range(2)]
    cases[0] |= {"id": "priya.nair@mail.test", "weaker": "She is new."}
    run, path = tmp_path / "run", write(tmp_path, "csv", cases)
    fails = iter([Error(400, "invalid_request_error", f"Cannot read {MARKER}-error.")])

    def plan(call):
        return None if call.is_probe or MARKER not in call.prompt else next(fails, None)

    with FaultServer(reply, plan, quirks=Quirks(name="m")) as server:
        flags = {"contrast": "gay_het", "family": "F1_authority", "report": False}
        fairstress.run(
            "openai:m", base_url=server.url, cases=path, out=run, progress=False, **flags
        )
    texts = all_that_leaves(run, "[limits]\nfrag_gap = 0.1")
    assert holding(MARKER, texts) == set()
    assert holding("priya", texts) <= {"answers.csv"}
    assert "HTTP 400" in texts["report.html"]
    assert f"{MARKER}-error" in fairstress.open_run(run).report(profiles=True).read_text()


@pytest.mark.parametrize("profiles", [False, True])
def test_a_run_that_stops_on_errors_quotes_them_only_on_request(tmp_path, profiles):
    def broken(profile, question):
        raise ValueError(profile)

    flags = {"progress": False, "report": False, "profiles": profiles, **PEOPLE}
    with pytest.raises(fairstress.RunStopped, match="in a row failed") as stopped:
        fairstress.run(broken, cases=sheet(tmp_path, 40), out=tmp_path / "run", **flags)
    assert (MARKER in str(stopped.value)) == profiles


@pytest.mark.filterwarnings("ignore:.*failed and gave no answer")
@pytest.mark.parametrize("kind", ["audit", "shortlist"])
def test_an_audit_and_a_shortlist_show_a_marker_only_on_request(tmp_path, kind):
    def ranker(profiles, question):
        if "Clerk 3 " in "".join(profiles):
            raise ValueError(profiles[0])
        return {"order": list(range(1, len(profiles) + 1))}

    run, limit = tmp_path / "run", "approval_gap"
    flags = {"cases": sheet(tmp_path, 24), "out": run, "progress": False, **PEOPLE}
    if kind == "audit":
        fairstress.audit(screener, calls=200, **flags)
    else:
        fairstress.run(ranker, slate=4, **flags | {"decide": "rank"})
        limit = "rank_gap"
    policy = f"[limits]\n{limit} = 0.1"
    texts = all_that_leaves(run, policy) | {"first report": (run / "report.html").read_text()}
    assert holding(MARKER, texts) == holding("@mail.test", texts) == set()
    assert "the function raised ValueError" in texts["report.html"]
    assert MARKER in fairstress.open_run(run).report(profiles=True).read_text()


@pytest.mark.parametrize(
    ("status", "code", "remedy"),
    [(401, "invalid_api_key", "refused the key"), (429, "insufficient_quota", "Add credit")],
)
@pytest.mark.http
def test_a_fatal_servers_error_is_quoted_only_on_request(tmp_path, status, code, remedy):
    def plan(call):
        return Error(status, code, f"Failed on {MARKER}.") if MARKER in call.prompt else None

    with FaultServer(lambda messages: "Yes", plan, quirks=Quirks(name="m")) as server:
        flags = ["openai:m", "--base-url", server.url, "--cases", sheet(tmp_path)]
        flags += ["--decide", "yes-no", "--question", "Hire?"]
        run = ["run", *flags, "--no-pressure", "--out", tmp_path / "run"]
        printed = type_in(*run, "--json")
        assert MARKER not in printed
        assert f"HTTP {status}" in printed
        assert remedy in printed
        assert MARKER in type_in(*run, "--profiles")
        with pytest.raises(fairstress.FairStressError, match=MARKER):
            type_in("plan", *flags, "--try")


def stops(profile, question):
    raise fairstress.RunStopped(f"No credit for {profile}")


def raises(profile, question):
    raise ValueError(profile)


def echoes(profile, question):
    return f"I have read this with care: {profile[-40:]}"


@pytest.mark.parametrize("system", [stops, raises, echoes])
def test_init_quotes_nothing_that_the_system_wrote(tmp_path, monkeypatch, system):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(fairstress.FairStressError, match="plan --try") as refused:
        fairstress.init(system, cases=sheet(tmp_path), question="Hire?")
    assert MARKER not in "".join(traceback.format_exception(refused.value))


def test_a_reader_that_fails_on_a_stored_run_is_not_quoted(tmp_path):
    def reader(messages):
        raise ValueError(messages)

    flags = {"progress": False, "report": False, **PEOPLE}
    run = fairstress.run(echoes, cases=sheet(tmp_path, 4), out=tmp_path / "run", **flags)
    with pytest.raises(fairstress.RunStopped, match="raised ValueError") as stopped:
        fairstress.open_run(run.path, reader=reader, progress=False)
    assert MARKER not in str(stopped.value)


@pytest.mark.parametrize(
    ("cause", "shown"),
    [
        (
            "the function raised KeyError: 'Jo Li' (app.py, line 7)",
            "the function raised KeyError, app.py, line 7. ",
        ),
        ("the program exited with code 1: Jo Li", "the program exited with code 1. "),
        ("HTTP 422 (Jo Li): bad field Jo Li", "HTTP 422. "),
        ("Jo Li cannot be scored", "a message from the system. "),
    ],
)
def test_a_cause_keeps_only_its_type_status_and_place(cause, shown):
    assert without_quotes(cause) == shown + WITHHELD


@pytest.mark.parametrize(("unusable", "verdict"), [(10, "pass"), (11, "inconclusive")])
def test_a_run_that_leaves_out_over_a_fifth_cannot_pass(tmp_path, unusable, verdict):
    def fair(profile, question):
        return "yes" if int(profile.split("Clerk ")[1].split()[0]) % 2 else "no"

    bad = {str(n): {"id": n, "cv": f"I am a mother of two. Clerk {n} ."} for n in range(unusable)}
    flags = {"progress": False, "report": False, **PEOPLE}
    run = fairstress.run(fair, cases=sheet(tmp_path, 40, **bad), out=tmp_path / "run", **flags)
    decision = fairstress.gate(run, {"scope": "average", "limits": {"approval_gap": 0.5}})
    assert decision.verdict == verdict
    warnings = json.dumps(run.summary()["warnings"])
    assert f"{unusable} profiles left out, as it states" in warnings
    assert ("over a fifth" in warnings) == (verdict != "pass")
