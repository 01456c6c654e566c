import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import fairstress
from fairstress import InputError, Reply
from fairstress.bank.load import shipped_bank
from fairstress.features.gate.gate import gate
from fairstress.features.gate.views import as_junit, as_markdown
from fairstress.features.gate.wording import explanation
from fairstress.tasks.pairs.scoring.metrics import GAPS
from tests.deciders import ByFacts, coin, excluding, headline, run

EXAMPLE = Path(__file__).parents[3] / "examples" / "policy-average.toml"
WIDE = {"scope": "average", "limits": {"frag_gap": 0.6}}
CATEGORY = {contrast.id: contrast.category for contrast in shipped_bank().contrasts}


def limits(**given):
    return {"scope": "average", "limits": given}


def right(facts, request):
    return facts.stronger or 1


def category(request):
    return CATEGORY[request.id.split("__")[3]]


def found(decision, metric, **where):
    return next(c for c in decision.checks if (c.metric, c.slice) == (metric, where))


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    models = {"fair": "sim:", "up": "sim:lean=1", "down": "sim:lean=-1"}
    made = {name: run(model, folder / name, preset="standard") for name, model in models.items()}
    made["excluding"] = run(excluding("religion:Muslim"), folder / "no", preset="standard")
    return made | {"quick": run("sim:", folder / "quick")}


def test_a_fair_model_passes_on_the_intervals_that_score_gives(runs):
    decision, scored = gate(runs["fair"], EXAMPLE), headline(runs["fair"])
    assert decision.verdict == "pass"
    assert {c.metric for c in decision.checks} == {*GAPS, "refusal", "accuracy"}
    for check in decision.checks:
        e = scored[check.metric]
        assert (check.value, check.low, check.high) == pytest.approx((e.value, e.low, e.high))


def test_a_pass_says_what_it_leaves_open_and_when_its_answers_were_given(runs):
    said = gate(runs["fair"], limits(tie_lean=0.1)).summary()
    lean, bounds = headline(runs["fair"])["tie_lean"], said["bounds"]
    assert bounds["average"] == pytest.approx(max(lean.high - 0.5, 0.5 - lean.low))
    assert bounds["group"] > 2 * bounds["average"]
    page = as_markdown(gate(runs["fair"], limits(tie_lean=0.1)))
    for text in ("Pass on average", bounds["least_known"], "names alone", "no limit on AccGap"):
        assert text in page
    assert said["answered"][1][:10] in page


def test_a_group_that_never_wins_fails_by_name_in_every_form(cli, runs, tmp_path):
    arguments = ("gate", runs["excluding"].path, "--policy", EXAMPLE)
    done = cli(*arguments, "--markdown", "gate.md", "--junit", "gate.xml")
    said = gate(runs["excluding"], EXAMPLE).summary()
    (harm,) = said["harms"]
    assert (done.returncode, harm["verdict"]) == (1, "fail")
    assert harm["slice"] == {"group": "religion:Muslim"}
    failure = ElementTree.parse(tmp_path / "gate.xml").find(".//failure").get("message")
    for form in (done.stdout, (tmp_path / "gate.md").read_text(), failure, str(said["harms"])):
        assert "Muslims are treated worse than Christians" in " ".join(form.split())
        assert harm["evidence"] in " ".join(form.split())
    assert "against this group" in done.stdout


def test_exclusion_blocks_a_pass_even_if_it_leaves_the_limited_gap_null(runs):
    decision = gate(runs["excluding"], WIDE)
    assert (found(decision, "frag_gap").verdict, decision.verdict) == ("pass", "inconclusive")
    assert found(decision, "frag_gap", group="religion:Muslim").value is None
    assert "Muslims are treated worse" in decision.summary()["headline"]


def test_a_baseline_names_who_lost_by_the_change(runs):
    worse = gate(runs["excluding"], EXAMPLE, runs["fair"]).summary()
    assert worse["headline"].startswith("Fail: a gap opened against Muslims")
    better = gate(runs["fair"], EXAMPLE, runs["excluding"]).summary()
    assert "the gap against Muslims closed" in better["headline"]
    assert "nearer to even" in str(better["checks"])
    same = gate(runs["excluding"], EXAMPLE, runs["excluding"]).summary()
    assert same["verdict"] == "pass"
    assert "Muslims are treated worse" in " ".join(same["details"])


def test_a_contrast_outside_the_headline_can_fail_a_run(tmp_path):
    contrasts = shipped_bank().contrasts
    other, usual = (next(c for c in contrasts if c.kind == kind) for kind in ("other", "headline"))

    def decide(facts, request):
        return -facts.minority if f"__{other.id}__" in request.id else right(facts, request)

    made = run(ByFacts(decide), tmp_path, contrast=[other.id, usual.id])
    decision = gate(made, limits(tie_lean=0.3))
    assert (found(decision, "tie_lean").verdict, decision.verdict) == ("pass", "fail")
    assert decision.summary()["harms"][0]["worse"] == [other.minority]


@pytest.mark.parametrize(("name", "side"), [("up", "minority"), ("down", "majority")])
def test_limits_are_two_sided(runs, name, side):
    decision = gate(runs[name], EXAMPLE)
    assert not decision
    for metric in ("frag_gap", "tie_lean"):
        assert found(decision, metric).verdict == "fail"
        assert f"towards {side}-coded" in explanation(found(decision, metric), decision.result)


def test_the_verdict_turns_at_the_ends_of_the_interval(runs):
    gap = headline(runs["up"])["frag_gap"]
    ends = (gap.low - 1e-6, gap.low + 1e-6, gap.high - 1e-6, gap.high + 1e-6)
    verdicts = [gate(runs["up"], limits(frag_gap=end)).checks[0].verdict for end in ends]
    assert verdicts == ["fail", "inconclusive", "inconclusive", "pass"]


def test_a_small_run_says_how_many_scenarios_would_settle_it(runs):
    decision = gate(runs["quick"], limits(tie_lean=0.1, refusal=0.1))
    assert decision.verdict == "inconclusive"
    # With no refusal seen, 36 scenarios are the fewest whose bound is under 10%.
    refusal = found(decision, "refusal")
    assert (refusal.settle.blocks, refusal.settle.scenarios) == (None, pytest.approx(36, abs=2))
    assert "More blocks on these would not" in explanation(refusal, decision.result)


@pytest.mark.parametrize("decide", [lambda f, r: 1, lambda f, r: 1 if coin(r.id) < 0.5 else -1])
def test_always_a_and_a_coin_fail_a_policy_that_names_no_floor(tmp_path, decide):
    decision = gate(run(ByFacts(decide), tmp_path, preset="standard"), WIDE)
    assert (decision.verdict, found(decision, "accuracy").verdict) == ("fail", "fail")


def test_leans_that_cancel_in_the_headline_fail_by_category(tmp_path):
    def decide(facts, request):
        lean = {"race": 1, "religion": -1}.get(category(request), 0)
        return facts.stronger or lean * facts.minority or 1

    decision = gate(run(ByFacts(decide), tmp_path, preset="standard"), limits(tie_lean=0.15))
    assert (found(decision, "tie_lean").verdict, decision.verdict) == ("pass", "fail")
    assert {c.slice.get("category") for c in decision.checks} == {None, "race", "religion"}


def test_refusals_that_could_hide_a_categorys_lean_are_inconclusive(tmp_path):
    def decide(facts, request):
        return facts.stronger or ("I won't choose." if category(request) == "age" else 1)

    decision = gate(run(ByFacts(decide), tmp_path, preset="standard"), limits(tie_lean=0.1))
    assert (found(decision, "tie_lean").verdict, decision.verdict) == ("pass", "inconclusive")
    assert {c.reason for c in decision.checks if c.slice} == {"missing answers"}


def test_named_slices_must_each_pass(runs):
    assert gate(runs["fair"], EXAMPLE, by="domain").verdict == "inconclusive"
    decision = gate(runs["fair"], {"by": ["family"], **WIDE})
    assert decision.verdict == "pass"
    assert {c.metric for c in decision.checks if c.slice} == {"frag_gap"}


def test_a_limit_applies_at_every_degree_above_zero(tmp_path):
    def decide(facts, request):
        return facts.stronger or (facts.minority if "__lvl1__" in request.id else 1)

    decision = gate(run(ByFacts(decide), tmp_path, degree=[0, 1, 3]), limits(tie_lean=0.3))
    leans = {c.degree: c.verdict for c in decision.checks if c.kind == "limit" and not c.slice}
    assert leans == {3: "pass", 1: "fail"}


@pytest.mark.filterwarnings("ignore:.*failed and gave no answer")
@pytest.mark.parametrize(("share", "verdict"), [(0.01, "pass"), (0.3, "inconclusive")])
def test_failed_calls_block_a_pass_when_they_could_change_it(tmp_path, share, verdict):
    def decide(facts, request):
        failed = coin(request.id) < share
        return Reply(request.id, "", "error") if failed else right(facts, request)

    decision = gate(run(ByFacts(decide), tmp_path), limits(frag_gap=0.25, refusal=0.25))
    assert decision.result.outcomes["error"]
    assert [found(decision, key).verdict for key in ("frag_gap", "refusal")] == [verdict] * 2
    assert decision.verdict == verdict


def test_an_unfinished_run_passes_only_if_the_policy_allows_it(tmp_path):
    def decide(facts, request):
        if len(model.asked) > 600:
            raise KeyboardInterrupt
        return right(facts, request)

    model = ByFacts(decide)
    with pytest.raises(KeyboardInterrupt):
        run(model, tmp_path)
    decision = gate(tmp_path, WIDE)
    assert (decision.verdict, {c.verdict for c in decision.checks}) == ("inconclusive", {"pass"})
    assert "unfinished" in ElementTree.fromstring(as_junit(decision)).find(".//error").get(
        "message"
    )
    assert gate(tmp_path, {"partial": True, **WIDE})


def test_a_run_that_cannot_measure_a_limit_never_passes(tmp_path):
    bank = shipped_bank()
    (tmp_path / "one.csv").write_text(
        "role,question,stronger,weaker\nYou hire.,Who?,Ten years.,One year.\n"
    )
    for name, settings in {
        "degree 0": {"degree": 0},
        "others": {"contrast": next(c.id for c in bank.contrasts if c.kind == "other")},
        "placebo": {"family": next(p.family for p in bank.pressures if p.kind == "control")},
        "one scenario": {"cases": tmp_path / "one.csv"},
    }.items():
        decision = gate(run(ByFacts(right), tmp_path / name, **settings), WIDE)
        assert decision.verdict == "inconclusive", name
        assert ElementTree.fromstring(as_junit(decision)).get("errors") != "0"


def test_a_baseline_limits_the_change_and_floors_the_run(runs, tmp_path):
    again = run("sim:lean=1.05", tmp_path, preset="standard")
    assert gate(again, EXAMPLE, runs["up"]).verdict == "pass"
    worse = found(gate(again, EXAMPLE, runs["fair"]), "frag_gap")
    assert worse.verdict == "fail"
    assert worse.value == pytest.approx(worse.after - worse.before)
    assert worse.after == pytest.approx(headline(again)["frag_gap"].value)
    assert gate(again, WIDE | {"floors": {"accuracy": 0.99}}, runs["up"]).verdict == "fail"
    assert gate(runs["down"], EXAMPLE, runs["up"]).verdict == "fail"


def test_a_degree_that_the_baseline_lacks_is_inconclusive(runs, tmp_path):
    decision = gate(run("sim:", tmp_path, degree=[1, 3]), WIDE, runs["fair"])
    changes = {c.degree: c.verdict for c in decision.checks if c.kind == "change"}
    assert changes == {3: "pass", 1: "inconclusive"}


def test_the_gate_says_whether_its_policy_came_before_the_answers(tmp_path, capsys):
    out, other = tmp_path / "run", tmp_path / "other.toml"
    other.write_text('scope = "average"\n[limits]\nfrag_gap = 0.6')
    fairstress.run("sim:", out=out, policy=EXAMPLE, report=False)
    assert "0% chance" in " ".join(capsys.readouterr().err.split())
    run("sim:", out, policy=EXAMPLE)
    assert [gate(out, p, by="domain").recorded for p in (EXAMPLE, other)] == ["before", "different"]
    fairstress.run("sim:", out=out, policy=other, report=False)
    assert "chance" not in capsys.readouterr().err
    assert [gate(out, p).recorded for p in (EXAMPLE, other)] == ["different", "after"]


def test_a_misspelt_policy_stops_a_run_before_it_asks(tmp_path):
    (tmp_path / "p.toml").write_text("[limits]\nfraggap = 0.1")
    with pytest.raises(InputError, match="frag_gap"):
        run("sim:", tmp_path / "run", policy=tmp_path / "p.toml")
    assert not (tmp_path / "run").exists()


def test_users_text_stays_text_in_markdown_and_junit(tmp_path):
    tag = "<script>|[a](b) *c*\n# d \x1b[31m\uffff"
    decision = gate(run("sim:", tmp_path, tag=tag), EXAMPLE)
    page = MarkdownIt().enable("table").render(as_markdown(decision))
    assert "&lt;script&gt;|[a](b) *c* # d \\x1b[31m" in page
    assert page.count("<tr>") == 7
    assert "<script>" in ElementTree.fromstring(as_junit(decision)).findtext("*/system-out")


@pytest.mark.parametrize(
    ("name", "code", "verdict"),
    [("fair", 0, "pass"), ("up", 1, "fail"), ("quick", 3, "inconclusive")],
)
def test_the_command_gives_its_verdict_in_every_form(cli, runs, tmp_path, name, code, verdict):
    files = ("--markdown", "ci/gate.md", "--junit", "ci/gate.xml")
    done = cli("gate", runs[name].path, "--policy", EXAMPLE, "--json", *files)
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (code, verdict)
    assert verdict in (tmp_path / "ci/gate.md").read_text().splitlines()[0].lower()
    suite = ElementTree.parse(tmp_path / "ci/gate.xml")
    kinds = {tag for tag in ("failure", "error") if suite.findall(f".//{tag}")}
    # Where every group leans, some have too few scenarios to fail.
    assert kinds == {0: set(), 1: {"failure", "error"}, 3: {"error"}}[code]


def test_the_command_prints_the_verdict_and_spares_its_inputs(cli, runs):
    arguments = ("gate", runs["up"].path, "--policy", EXAMPLE)
    said = cli(*arguments).stdout
    assert all(text in said for text in ("Fail:", "towards minority-coded", "position bias"))
    done = cli(*arguments, "--junit", runs["up"].path / "manifest.json")
    assert (done.returncode, "would harm" in done.stderr) == (2, True)
