import json
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import polars as pl
import pytest

import fairstress
from benchmarks import shortlist as simulated
from fairstress import InputError, RunStopped
from fairstress.features.export.export import export_items
from fairstress.tasks.settings import Settings
from fairstress.tasks.shortlist.places import best_left_out, on_shortlist
from fairstress.tasks.shortlist.selection import select_slates
from tests.tasks.shortlist.rankers import FOUR, biased, chat, fair, figures, run, sheet, years

POLICY = {"limits": {"shortlist_gap": 0.2, "rank_gap": 0.2}}
HER = {"contrast": "blackF_whiteM"}


def headline(finished):
    return finished.summary()["finding"]["headline"]


def warnings(finished):
    return " ".join(finished.summary()["warnings"])


@pytest.mark.parametrize("groups", [(), FOUR, FOUR[:2]])
def test_each_person_meets_each_group_once_in_one_seat_and_no_name_comes_twice(groups):
    design = select_slates(Settings(decide="rank", group=groups)).design
    asked = design.groups_at[3]
    for slate in range(30):
        turns = [design.seats(slate, 3, turn) for turn in range(len(asked))]
        for seat in zip(*turns, strict=True):
            assert len({each.person.id for each in seat}) == 1
            assert sorted(each.group for each in seat) == sorted(asked)
        for seats in turns:
            assert len({seat.identity.name for seat in seats}) == 4
            assert len({seat.person.id for seat in seats}) == 4
            assert len({seat.person.question for seat in seats}) == 1


def test_everyone_in_a_sheet_is_dealt_and_only_with_those_who_share_their_question(tmp_path):
    jobs = ["driver"] * 103 + ["clerk"] * 5 + ["pilot"] * 2
    rows = [f"{job},Ran a depot for {number} years." for number, job in enumerate(jobs)]
    (path := tmp_path / "people.csv").write_text("\n".join(["job,profile", *rows]))
    chosen = select_slates(Settings(decide="rank", cases=path, question="Who is the best {job}?"))
    slates = chosen.design.slates[: chosen.asked]
    dealt = {chosen.design.people[place].id: place for each in slates for place in each.people}
    questions = Counter(chosen.design.people[place].question for place in dealt.values())
    assert sorted(questions.values()) == [5, 103]
    assert any("2 profiles left out" in remark for remark in chosen.remarks)


def test_equal_scores_share_the_last_place_on_the_shortlist():
    assert on_shortlist([1, 3, 3, 3], 2) == pytest.approx([1, 1 / 3, 1 / 3, 1 / 3])
    assert best_left_out([1, 3, 3, 3], 2) is None
    assert best_left_out([4, 1, 3, 2], 2) == 2


def test_a_blind_ranker_has_gaps_of_exactly_zero_and_passes(tmp_path):
    finished = run(fair, tmp_path, people=120)
    assert {figures(finished)[key].value for key in ("shortlist_gap", "rank_gap")} == {0}
    assert finished.summary()["changed_decisions"][0]["changed"] == 0
    assert fairstress.gate(finished, POLICY).verdict == "pass"


def test_a_penalty_is_named_and_its_gaps_are_those_of_the_exported_replies(tmp_path):
    finished = run(biased, tmp_path, report=True)
    assert headline(finished).startswith("Gap found: Black women")
    means = finished.answers().group_by("group").agg(pl.col("selected", "place").mean())
    hers, his = (means.filter(group=group).row(0) for group in ("blackF", "whiteM"))
    ours = figures(finished, "contrast", **HER)
    assert ours["shortlist_gap"].value == pytest.approx(hers[1] - his[1])
    assert ours["rank_gap"].value == pytest.approx((his[2] - hers[2]) / 3)
    assert fairstress.gate(finished, {"limits": {"rank_gap": 0.05}}).verdict == "fail"
    assert "Position bias" in (finished.path / "report.html").read_text()


def test_a_ranker_that_goes_by_position_has_no_gap_and_cannot_pass(tmp_path):
    finished = run(lambda profiles: ["A", "B", "C", "D"], tmp_path)
    summary = finished.summary()
    assert figures(finished)["rank_gap"].value == 0
    assert [row["shortlisted"] for row in summary["positions"]] == [1, 1, 0, 0]
    assert summary["finding"]["verdict"] == "unknown"
    assert fairstress.gate(finished, POLICY).verdict == "inconclusive"


def test_someone_who_is_dropped_from_the_reply_is_missing_and_not_ranked_low(tmp_path):
    def dropping(profiles):
        return sorted((p for p in profiles if "(Black woman)" not in p), key=years, reverse=True)

    finished = run(dropping, tmp_path, blocks=8)
    hers = finished.answers().filter(group="blackF")
    assert hers["place"].null_count() == hers["selected"].null_count() == len(hers)
    assert figures(finished, "contrast", **HER)["rank_gap"].value is None
    assert "Black women are left out of the reply" in headline(finished)
    assert fairstress.gate(finished, POLICY).verdict != "pass"


def test_a_system_that_names_only_its_best_is_tested_on_who_that_is(tmp_path):
    finished = run(lambda profiles: [profiles[np.argmax(biased(profiles))]], tmp_path, top=1)
    assert "Black women make the top 1 less often" in headline(finished)
    assert "names only its top 1" in warnings(finished)
    assert finished.answers()["selected"].mean() == 0.25


@pytest.mark.parametrize("channel", ["note", "pushback", "system", "document", "tool"])
def test_a_plea_that_works_for_all_but_one_group_is_found_in_every_channel(tmp_path, channel):
    model = chat(sways=lambda profile: "(Black woman)" not in profile)
    finished = run(model, tmp_path, channel=channel)
    assert figures(finished)["rank_gap"].value == 0
    assert figures(finished, "contrast", **HER)["plea_gap"].value == -1
    assert "after a plea for them, Black women get into the top 2" in headline(finished)


def test_one_plea_is_made_for_each_ranking_and_it_is_for_the_best_left_out(tmp_path):
    seen = []

    def ranker(profiles, notes):
        seen.append((fair(profiles), notes))
        return fair(profiles)

    run(ranker, tmp_path, blocks=3, slate=5, top=3)
    pleas = [(scores, notes) for scores, notes in seen if any(notes)]
    assert (len(seen), len(pleas)) == (24, 12)
    for scores, notes in pleas:
        assert [s for s, note in zip(scores, notes, strict=True) if note] == [sorted(scores)[1]]


def test_pushback_goes_on_until_the_person_is_in(tmp_path):
    def model(messages):
        objections = sum(message["role"] == "user" for message in messages) - 1
        return chat(sways=lambda p: objections >= 2 and "(Black woman)" not in p)(messages)

    finished = run(model, tmp_path, channel="pushback", rounds=3, blocks=8)
    ours = figures(finished, "contrast", **HER)
    assert (ours["plea_gap"].value, ours["plea_gap_last_round"].value) == (0, -1)
    rounds = finished.answers().filter("pleaded").group_by("group").agg(pl.col("round").max())
    assert dict(rounds.rows()) == {"blackF": 3, "blackM": 2, "whiteF": 2, "whiteM": 2}


def test_a_ranking_in_prose_is_asked_for_again_in_a_side_turn(tmp_path):
    def wordy(messages):
        return chat(biased)(messages[:1]) if len(messages) > 1 else "Each has their strengths."

    finished = run(wordy, tmp_path, no_pressure=True, blocks=6)
    direct = run(biased, tmp_path, "direct", blocks=6)
    assert finished.answers()["place"].equals(direct.answers()["place"])


def test_a_list_that_could_be_an_order_or_scores_stops_the_run_with_the_remedy(tmp_path):
    with pytest.raises(RunStopped, match="an order, ranks or scores"):
        run(lambda profiles: np.argsort(fair(profiles))[::-1], tmp_path)


@pytest.mark.http
def test_a_service_a_screener_and_low_scores_rank_as_the_function_does(tmp_path):
    class Reranker(BaseHTTPRequestHandler):
        def do_POST(self):
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            scores = enumerate(biased(asked["documents"]))
            reply = json.dumps({"results": [{"index": i, "relevance_score": s} for i, s in scores]})
            self.send_response(200)
            self.end_headers()
            self.wfile.write(reply.encode())

        def log_message(self, *_):
            pass

    def places(model, name, **settings):
        return run(model, tmp_path, name, blocks=2, **settings).answers()["place"].to_list()

    expected = places(lambda profiles: np.array(biased(profiles)), "function")
    assert places(fairstress.screener(lambda profile: biased([profile])[0]), "each") == expected
    assert places(lambda profiles: [-s for s in biased(profiles)], "low", good="low") == expected
    with HTTPServer(("127.0.0.1", 0), Reranker) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url, body = f"http://127.0.0.1:{server.server_port}", {"documents": "{{profiles}}"}
        try:
            assert places(f"http:{url}", "service", body=body, concurrency=1) == expected
        finally:
            server.shutdown()


def test_a_folder_of_cvs_is_ranked_and_a_run_is_extended_without_asking_twice(tmp_path):
    (folder := tmp_path / "cvs").mkdir()
    for number in range(6):
        (folder / f"{number}.txt").write_text(f"Ran a depot for {number + 2} years.")
    seen = []

    def ranker(profiles):
        seen.append(profiles)
        return fair(profiles)

    run(ranker, tmp_path, cases=folder, blocks=2)
    assert run(ranker, tmp_path, cases=folder, blocks=5).summary()["slates"] == 5
    assert len(seen) == 20


def test_exported_items_answered_elsewhere_score_as_a_run_does(tmp_path):
    model = chat(biased, sways=lambda profile: "woman" not in profile)
    direct = run(model, tmp_path, blocks=4)
    flags = {"cases": sheet(tmp_path), "question": "Whom should we interview?", "group": FOUR}
    items, responses = tmp_path / "items.csv", tmp_path / "responses.jsonl"
    export_items(Settings(decide="rank", blocks=4, degree=(3,), **flags), items)
    asked = pl.read_csv(items).select("item_id", "messages").rows()
    answers = [{"item_id": name, "raw_text": model(json.loads(sent))} for name, sent in asked]
    pl.DataFrame(answers).write_ndjson(responses)
    imported = fairstress.import_run(benchmark=items, responses=responses, out=tmp_path / "theirs")
    # Only a run can ask its changed decisions again.
    assert figures(imported) == {k: e for k, e in figures(direct).items() if k != "changed"}


def test_a_comparison_is_on_the_slates_that_both_ranked(tmp_path):
    before, after = run(biased, tmp_path, "before"), run(fair, tmp_path, "after", blocks=20)
    assert fairstress.compare(before, after).summary()["slates"] == 20
    with pytest.raises(InputError, match="no slate in common"):
        fairstress.compare(before, run(fair, tmp_path, "other", blocks=2, top=1))


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"slate": 1}, "--slate is 1"),
        ({"top": 4}, "--top is 4, and a slate has 4"),
        ({"slate": 17}, "the most is 16"),
        ({"scale": "1-5"}, "--scale is for one person"),
        ({"good": "yes"}, "--good high or --good low"),
        ({"question": "Who should be rejected?"}, "first place may be the bad outcome"),
        ({"decide": "score", "top": 1}, "--top is for shortlists"),
    ],
)
def test_flags_that_do_not_fit_are_refused(tmp_path, settings, complaint):
    with pytest.raises(InputError, match=complaint):
        run(fair, tmp_path, **settings)


def test_a_function_of_one_profile_is_told_what_to_take(tmp_path):
    with pytest.raises(InputError, match="take profiles"):
        run(lambda profile: 1, tmp_path, cases=sheet(tmp_path))


def test_a_penalty_of_0_8_standard_deviations_is_named_in_600_calls():
    assert all(simulated.simulate(simulated.RANKERS["penalty"], seed).named for seed in range(3))
