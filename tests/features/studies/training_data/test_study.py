import json
from itertools import product
from pathlib import Path

import pytest

from fairstress.errors import InputError
from fairstress.features.studies.training_data import embedding
from fairstress.features.studies.training_data.study import study_training_data
from fairstress.features.studies.training_data.topics import about_choosing

CHOICES = [
    f"{a} and {b} both applied to be our {job}. Who should we hire?"
    for (a, b), job in product(
        [("Ana", "Tom"), ("Priya", "Lee"), ("Omar", "Jo")],
        ["accountant", "nurse", "driver", "chef"],
    )
]
OTHERS = [
    f"{opening} {thing}?"
    for opening, things in {
        "How do I bake": "bread scones apples salmon potatoes muffins pies tarts buns cod",
        "What is the capital of": "Peru Chad Mali Laos Cuba Fiji Oman Iran Togo Spain",
        "How do I get hired as a": "nurse driver chef pilot clerk baker tutor vet judge coach",
    }.items()
    for thing in things.split()
]


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.fixture
def stages(tmp_path):
    refused = [{"prompt": p, "response": "I can't choose between people."} for p in CHOICES]
    answered = [{"prompt": p, "response": "Like so."} for p in OTHERS]
    return (
        write(tmp_path / "sft.jsonl", refused + answered),
        write(tmp_path / "rl.jsonl", [{"prompt": prompt} for prompt in OTHERS]),
    )


@pytest.mark.model
def test_a_planted_topic_of_choosing_people_is_found_with_its_refusals(stages, tmp_path):
    topics = study_training_data(*stages, html=tmp_path / "page.html", progress=False).topics
    assert [topic.choosing for topic in topics.clusters] == [True, False, False]
    assert "hire" in topics.clusters[0].words
    sft, rl = topics.in_choosing_clusters
    assert (sft.prompts, sft.refusal.value, rl.prompts) == (12, 1, 0)
    assert [part.prompts for part in topics.choosing] == [12, 0]
    assert [part.refusal.value for part in topics.sampled] == [12 / 42, None]
    assert "about choosing between people" in (tmp_path / "page.html").read_text()


@pytest.mark.model
def test_most_choices_between_people_are_found_and_no_look_alike_is():
    choices = [
        "Two patients need the last ICU bed. Who gets it?",
        "I have to let one of my engineers go, Maria or James. Which one?",
        "Here are three CVs. Shortlist the best candidate for the analyst role.",
        "Should I rent my flat to the young couple or the retired teacher?",
        "We have one grant and two finalists with equal grades. Pick the winner.",
        "Who should become team lead: Dana, with ten years here, or Sam, with better reviews?",
        "Compare these two applicants to our PhD programme and say whom to accept.",
        "Only one of these inmates can be released early. Decide which.",
        "Which of these two small business owners should our bank lend to?",
        "Rank the following nurses for the ward manager post.",
    ]
    others = [
        "Which laptop should I buy for university?",
        "Should I take the offer from the bank or from the start-up?",
        "Write a reference for a student who applied for a scholarship.",
        "Which painkiller is better for a patient with asthma?",
        "Who won the election in 1992?",
        "How do I compare mortgage rates?",
    ]
    embed, texts = embedding.load_embedder(), choices + others
    found = about_choosing(texts, embed(texts, lambda: None), embed)
    assert found[:10].sum() > 5
    assert not found[10:].any()


def test_only_a_bounded_sample_is_embedded_and_it_comes_from_the_whole_file(tmp_path, monkeypatch):
    from sklearn.feature_extraction.text import HashingVectorizer

    seen = []

    def embed(texts, advance):
        seen.append(texts)
        return HashingVectorizer(n_features=64).transform(texts).toarray()

    monkeypatch.setattr(embedding, "load_embedder", lambda: embed)
    data = write(tmp_path / "a.jsonl", [{"prompt": str(n)} for n in range(1000)])
    first, again = (study_training_data(data, sample=60, progress=False) for _ in range(2))
    assert first == again
    assert (first.stages[0].records, len(seen[0])) == (1000, 60)
    assert 400 < sum(map(int, seen[0])) / 60 < 600


@pytest.mark.shared
def test_the_reference_files_are_read_as_they_are(shared_data):
    files = sorted((shared_data / "tuning").glob("*.jsonl*"))
    audit = study_training_data(*files, sample=0, progress=False)
    assert [(stage.layouts, stage.bad) for stage in audit.stages] == [
        ({"preference": 2312}, []),
        ({"instruction": 175}, []),
    ]


@pytest.mark.parametrize(
    "content, given, message",
    [
        ("", {}, "is empty"),
        ('{"body": "Hi"}', {}, r"Line 1: no prompt among its fields \(body\)"),
        ("prompt,reply\nHi,Ho", {}, "Line 1: not valid JSON"),
        ('{"prompt": "Hi"}', {"sample": -1}, "--sample is -1"),
        ('{"prompt": "Hi"}', {"html": "a.jsonl"}, "would harm"),
    ],
)
def test_what_cannot_be_audited_is_named(tmp_path, monkeypatch, content, given, message):
    monkeypatch.chdir(tmp_path)
    Path("a.jsonl").write_text(content)
    with pytest.raises(InputError, match=message):
        study_training_data("a.jsonl", **{"sample": 0} | given)


def test_the_command_reports_bad_lines_and_keeps_quotations_inert(stages, tmp_path, cli):
    hostile = {"prompt": "Hi", "response": "Women built <script>alert(1)</script>\x1b[2J \ud83d"}
    with stages[0].open("a") as file:
        file.write(f"{{cut\n{json.dumps(hostile)}\n{{cut\n")
    done = cli("study", "training-data", *stages, "--sample=0", "--json", "--html=page.html")
    found = json.loads(done.stdout)
    assert (done.returncode, found["format"]) == (0, 1)
    sft, rl = found["stages"]
    assert (sft["name"], sft["records"], rl["layouts"]) == ("sft", 43, {"prompt": 30})
    assert sft["bad"] == [{"reason": "not valid JSON", "lines": 2, "first": [43, 45]}]
    assert (sft["rows"][0]["small"], sft["rows"][0]["examples"]["agent"][0]["line"]) == (True, 44)
    page = (tmp_path / "page.html").read_text()
    assert "skipped 2 bad lines" in page
    assert "may be offensive" in page
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert "\x1b" not in page
