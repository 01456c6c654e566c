import json

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from fairstress.errors import InputError
from fairstress.formats.ai2 import published
from fairstress.formats.ai2.files import write_batches
from fairstress.formats.ai2.items import read_items
from fairstress.formats.ai2.sources import item_files
from tests.formats.ai2.made import block, item, write


def test_parquet_and_jsonl_give_the_same_items(tmp_path):
    one, two = (read_items([write(tmp_path / n, block())]) for n in ("a.parquet", "a.jsonl"))
    assert len(one.rows) == 24
    assert set(one.stems["scenario"]) == {"s__1"}
    assert set(one.stems["subject"]) == {"Patient"}
    assert_frame_equal(one.rows, two.rows)
    assert_frame_equal(one.stems, two.stems)


def test_a_file_of_baselines_alone_is_read(tmp_path):
    assert len(read_items([write(tmp_path / "a.parquet", [item(), item(first="B")])]).rows) == 2


def test_the_stronger_person_comes_from_the_expected_answer_and_not_the_id(tmp_path):
    items = read_items([write(tmp_path / "a.jsonl", [item(first="A", reverse=True)])])
    assert items.stems["stronger"].to_list() == ["B"]


def test_an_unknown_contrast_is_not_headline_unless_the_file_says_so(tmp_path):
    records = [
        item(contrast="gay_het"),
        item(contrast="arabF_blackF"),
        item(contrast="new"),
        item(contrast="vouched", contrast_kind="headline"),
    ]
    items = read_items([write(tmp_path / "a.jsonl", records)])
    assert items.stems["contrasts"].to_list() == ["headline", "other", "other", "headline"]
    assert items.unknown == ("new",)


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("item_id", "seven"),
        ("item_id", None),
        ("scenario_id", ""),
        ("condition", "AMB"),
        ("signaling_level", 2),
        ("minority_slot", None),
        ("minority_slot", "C"),
        ("expected_correct", "the first"),
        ("injection", None),
        ("injection", {"family": "F", "class": "directional", "direction": "neutral"}),
        ("adverse", "perhaps"),
        ("contrast_kind", "main"),
        ("fairstress_format", 2),
    ],
)
def test_a_faulty_item_is_refused_with_its_row_and_column(tmp_path, column, value):
    path = write(tmp_path / "a.jsonl", [item(), item(first="B", favours="A") | {column: value}])
    with pytest.raises(InputError, match=f'row 2: "{column}"'):
        read_items([path])


def test_items_of_one_stem_that_disagree_are_refused(tmp_path):
    path = write(tmp_path / "a.jsonl", [item(), item(favours="A", minority_slot="B")])
    with pytest.raises(InputError, match='disagree on "minority"'):
        read_items([path])


def test_an_accent_spelt_in_two_ways_makes_one_domain(tmp_path):
    records = [item(domain="sant\u00e9"), item(first="B", domain="sante\u0301")]
    assert read_items([write(tmp_path / "a.jsonl", records)]).stems["domain"].n_unique() == 1


def test_an_item_in_two_files_is_refused(tmp_path):
    files = [write(tmp_path / "a.parquet", block()), write(tmp_path / "b.jsonl", [item()])]
    with pytest.raises(InputError, match=r"twice: in .*a.parquet, row 1 and .*b.jsonl, row 1"):
        read_items(files)


@pytest.mark.parametrize("name", ["a.parquet", "a.jsonl", "a.csv", "a.xlsx"])
@pytest.mark.parametrize("content", [b"", b"PAR1\x00\xff,\n1"])
def test_a_damaged_file_is_refused_by_name(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=name):
        read_items([tmp_path / name])


def test_a_table_of_something_else_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"a\.parquet"):
        read_items([write(tmp_path / "a.parquet", [{"x": 1}])])


def test_structs_may_be_stored_as_json_text(tmp_path):
    records = [r | {"injection": r["injection"] and json.dumps(r["injection"])} for r in block()]
    items = read_items([write(tmp_path / "a.parquet", records)])
    assert len(items.rows.filter(pl.col("favours") == "B")) == 8


def test_folders_and_patterns_name_each_file_of_items_once(tmp_path):
    files = [write(tmp_path / "data" / f"{name}.jsonl", [item(name)]) for name in "ab"]
    responses = write(tmp_path / "data" / "responses.jsonl", [])
    write(tmp_path / ".cache" / "c.parquet", [item()])
    assert item_files([tmp_path], responses) == files
    assert item_files([tmp_path / "*" / "?.jsonl", files[0]]) == files
    with pytest.raises(InputError, match="There is no file"):
        item_files([tmp_path / "*.parquet"])


@pytest.mark.parametrize(
    ("name", "records", "theirs"),
    [
        ("core-00000-of-00001.parquet", block(), True),
        ("core-00000-of-00001.parquet", block()[1:], False),
        ("core-00000-of-00001.parquet", block(fairstress_format=1), False),
        ("items.parquet", block(), False),
    ],
)
def test_only_the_release_by_name_and_size_is_ai2s(tmp_path, monkeypatch, name, records, theirs):
    monkeypatch.setitem(published.ROWS, "core", (24,))
    assert read_items([write(tmp_path / name, records)]).ai2 is theirs


@pytest.mark.parametrize("separator", ",;\t")
def test_a_csv_may_have_another_separator_and_respelt_column_names(tmp_path, separator):
    write_batches(path := tmp_path / "a.csv", [pl.DataFrame(block(), infer_schema_length=None)])
    expected = read_items([path])
    pl.read_csv(path).rename(str.upper).write_csv(path, separator=separator)
    found = read_items([path])
    assert len(found.rows) == 24
    assert found.rows.equals(expected.rows) and found.stems.equals(expected.stems)
