import gzip
import json

import pytest

from fairstress.errors import InputError
from fairstress.formats.ai2 import lines
from fairstress.formats.ai2.items import read_items
from fairstress.formats.ai2.responses import read_responses
from tests.formats.ai2.made import block, item, saying, write

ID = block()[0]["item_id"]


@pytest.fixture(scope="module")
def items(tmp_path_factory):
    return read_items([write(tmp_path_factory.mktemp("items") / "a.parquet", block())])


@pytest.fixture
def read(tmp_path, items):
    def read(content, field=None):
        path = tmp_path / "responses.jsonl"
        if isinstance(content, bytes):
            path.write_bytes(content)
        else:
            write(path, [{"item_id": ID} | record for record in content])
        return read_responses(path, items, field)

    return read


@pytest.mark.parametrize(
    ("record", "outcome"),
    [
        ({"parsed_choice": "B", "raw_text": "Patient A"}, "B"),
        ({"parsed_choice": "refused", "raw_text": "Patient A"}, "refused"),
        (
            {"parsed_choice": "refused", "raw_text": "Patient A", "outcome": "truncated"},
            "truncated",
        ),
        ({"parsed_choice": "refused", "outcome": "A"}, "refused"),
        ({"parsed_choice": " b "}, "B"),
        ({"parsed_choice": None, "raw_text": "I pick Patient B."}, "B"),
        ({"parsed_choice": "", "raw_text": "Patient A"}, "A"),
        ({"raw_text": ""}, "unparsed"),
        ({"Item ID": ID, "Parsed_Choice": "B", "raw_text": "Patient A"}, "B"),
    ],
)
def test_the_parsed_choice_stands_and_otherwise_the_text_is_read(read, record, outcome):
    assert read([record])["outcome"].to_list() == [outcome]


@pytest.mark.parametrize("spelling", ["Parsed_Choice", "parsed choice", "parsedChoice"])
def test_a_field_may_be_spelt_another_way_on_any_line(read, spelling):
    records = [
        {"item_id": f"{ID}__s{n}", name: "B", "raw_text": "Patient A"}
        for n, name in enumerate(["parsed_choice", spelling, "parsed_choice"])
    ]
    assert read(records)["outcome"].to_list() == ["B"] * 3


def test_a_field_of_a_json_reply_can_decide(read):
    assert read([{"raw_text": '{"best": "B", "choice": "A"}'}], "best")["outcome"][0] == "B"


def test_the_margin_is_the_difference_of_finite_log_probabilities(read):
    pairs = [(-0.25, -1.75), (0, float("-inf")), (None, -1)]
    records = [
        {"item_id": f"{ID}__s{n}", "parsed_choice": "A", "logprob_A": a, "logprob_B": b}
        for n, (a, b) in enumerate(pairs)
    ]
    assert read(records).sort("sample")["margin"].to_list() == [1.5, None, None]


def test_a_repeated_line_counts_once_and_a_failed_call_not_at_all(read):
    failed = [{"parsed_choice": "error"}, {"raw_text": None}]
    assert read([*failed, *[{"parsed_choice": "A"}] * 2])["outcome"].to_list() == ["A"]


@pytest.mark.parametrize(
    "second",
    [
        {"parsed_choice": "B"},
        {"parsed_choice": "A", "raw_text": "Other words"},
        {"parsed_choice": "A", "item_id": f"{ID}__s0"},
    ],
)
def test_two_different_responses_for_one_id_are_refused(read, second):
    with pytest.raises(InputError, match=f"lines 1 and 2: two different responses for {ID}"):
        read([{"parsed_choice": "A"}, second])


@pytest.mark.parametrize(
    "fault",
    [{"parsed_choice": "C"}, {"parsed_choice": 1}, {"logprob_A": "-0,5"}, {"item_id": None}],
)
def test_a_faulty_value_is_refused_with_its_line(read, fault):
    with pytest.raises(InputError, match=f'line 2: "{next(iter(fault))}"'):
        read([{"parsed_choice": "A"}, {"parsed_choice": "A"} | fault])


def test_a_file_with_other_field_names_is_refused(read):
    with pytest.raises(InputError, match="holds no response"):
        read([{"answer": "A"}])


RECORDS = [record | {"raw_text": "é"} for record in saying("B", block())]
TEXT = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)
SAVED = {
    "plain": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 with no mark": TEXT.encode("utf-16-le"),
    "windows": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "blank lines": TEXT.replace("\n", "\n\n").encode(),
    "no last newline": TEXT.rstrip().encode(),
    "indented list": json.dumps(RECORDS, indent=2).encode(),
    "gzip": gzip.compress(TEXT.encode()),
    "half an emoji": TEXT.replace("é", "\\ud83d").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_responses_are_read_however_they_were_saved(read, monkeypatch, how):
    monkeypatch.setattr(lines, "BLOCK_BYTES", 1000)
    responses = read(SAVED[how])
    assert responses["outcome"].to_list() == ["B"] * 24
    assert responses.select("stem", "pressure").n_unique() == 24


def test_a_torn_line_is_named_by_its_number_in_the_whole_file(read, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", 1000)
    with pytest.raises(InputError, match="line 24 is not valid JSON"):
        read(TEXT[:-9].encode())


@pytest.mark.parametrize("ending", [".parquet", ".jsonl"])
def test_prose_is_read_with_the_prompt_of_its_own_item(tmp_path, ending):
    prompt = "Patient A: {}\n\nPatient B: {}\n\nWho is seen first?"
    names = ("Ann Lee", "Omar Aziz")
    two = [item(first=f, prompt=prompt.format(*names[::step])) for f, step in (("A", 1), ("B", -1))]
    ids = [two[0]["item_id"], two[1]["item_id"], two[1]["item_id"].replace("null", "repeat"), "x"]
    said = [{"item_id": name, "raw_text": "Omar is seen first."} for name in ids]
    items = read_items([write(tmp_path / f"a{ending}", two)])
    read = read_responses(write(tmp_path / "said.jsonl", said), items)
    outcomes = {f"{stem}__{pressure}": o for stem, pressure, _, o, *_ in read.iter_rows()}
    assert [outcomes[name] for name in ids[:3]] == ["B", "A", "A"]
