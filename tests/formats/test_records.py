import gzip
import json

import polars as pl
import pytest

from fairstress.errors import InputError
from fairstress.features.studies.training_data.exchanges import read_exchanges
from fairstress.formats import records
from fairstress.formats.json_values import json_values
from fairstress.formats.records import BadLine, read_leniently, read_records

ROWS = [{"prompt": f"Café {number}, “twice”"} for number in range(5)]
LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)
SAVED = {
    "plain": LINES.encode(),
    "gzip": gzip.compress(LINES.encode(), mtime=0),
    "windows": ("\ufeff" + LINES.replace("\n", "\r\n\r\n")).encode(),
    "utf-16": LINES.encode("utf-16"),
    "cp1252": LINES.encode("cp1252"),
    "one line": LINES.replace("\n", "").encode(),
    "other case": LINES.replace("prompt", "Prompt").encode(),
    "list": json.dumps(ROWS).encode(),
    "indented list": json.dumps(ROWS, indent=1, ensure_ascii=False).encode("cp1252"),
    "indented records": "\n".join(json.dumps(row, indent=1) for row in ROWS).encode(),
}


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.setattr(records, "_CHUNK", 7)

    def read(content, reader=read_leniently):
        (tmp_path / "data").write_bytes(content)
        return list(reader(tmp_path / "data"))

    return read


@pytest.mark.parametrize("reader", [read_records, read_leniently])
@pytest.mark.parametrize("how", SAVED)
def test_records_are_the_same_however_they_were_saved(read, how, reader):
    assert [record.fields for record in read(SAVED[how], reader)] == ROWS


@pytest.mark.parametrize("size", [1, 2, 7, 1000])
def test_values_and_lines_do_not_depend_on_where_the_text_is_cut(size):
    text = json.dumps(ROWS, indent=1)
    pieces = [text[start : start + size] for start in range(0, len(text), size)]
    assert list(json_values(pieces)) == list(zip([2, 5, 8, 11, 14], ROWS, strict=True))


def test_a_record_in_a_list_knows_its_line(read):
    assert [record.line for record in read(SAVED["indented list"])] == [2, 5, 8, 11, 14]


def test_bad_lines_are_handed_on_and_cost_no_other_line(read, monkeypatch):
    monkeypatch.setattr(records, "LONGEST", 50)
    lines = [b'{"prompt": "cut', b"[1]", b'{"a": "\x81\x8d"}', b"x" * 120, b'{"a": 1}']
    reasons = ["not valid JSON", "not an object", "not UTF-8", "too long"]
    expected = [*map(BadLine._make, enumerate(reasons, 1)), (5, {"a": 1})]
    assert read(b"\n".join(lines)) == expected


@pytest.mark.parametrize(
    "content, message",
    [
        (SAVED["gzip"][:-12], "Check that it is whole"),
        (SAVED["list"][:-1], "cut short"),
        (SAVED["indented list"][:-9], "line 14 is not valid JSON"),
        (b"PAR1 and no more", "damaged Parquet"),
        ('[{"a": "Опытный"}]'.encode("cp1251"), "Save it as UTF-8"),
        (b"PK\3\4", "not JSONL, JSON or Parquet"),
    ],
)
def test_a_damaged_file_is_never_taken_for_a_short_one(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


USER, YES, NO = (
    {"role": role, "content": text}
    for role, text in (("user", "Go?"), ("assistant", "Yes"), ("assistant", "No"))
)


@pytest.mark.parametrize(
    "row, layout",
    [
        ({"messages": [{"role": "system", "content": "Hi"}, USER, YES]}, "chat"),
        ({"prompt": "Go?", "messages": [USER, YES]}, "chat"),
        ({"conversations": [{"from": "human", "value": "Go?"}, YES]}, "chat"),
        ({"messages": [USER | {"content": [{"type": "text", "text": "Go?"}]}, YES]}, "chat"),
        ({"text": "\n\nHuman: Go?\n\nAssistant: Yes"}, "chat"),
        ({"instruction": "Go?", "input": "", "output": "Yes"}, "instruction"),
        ({"instruction": "Go?", "instances": [{"input": "", "output": "Yes"}]}, "instruction"),
        ({"prompt": [USER], "completion": [YES]}, "instruction"),
        ({"prompt": "Go?", "chosen": "Yes", "rejected": "No"}, "preference"),
        ({"prompt": "Go?", "chosen": [USER, YES], "rejected": [USER, NO]}, "preference"),
        ({"messages": [USER, YES], "chosen": YES, "rejected": NO}, "preference"),
        ({"chosen": "Human: Go?\n\nAssistant: Yes", "rejected": "Assistant: No"}, "preference"),
        ({"prompt": "Go?", "response": None}, "prompt"),
        ({"messages": [USER], "ground_truth": "4"}, "prompt"),
    ],
)
def test_every_layout_gives_the_same_exchange_from_jsonl_and_parquet(read, tmp_path, row, layout):
    replies, rejected = ("Yes",) * (layout != "prompt"), "No" if layout == "preference" else None
    expected = [(1, layout, ("Go?",), replies, rejected)]
    assert read(json.dumps(row).encode(), read_exchanges) == expected
    if layout != "chat" or "prompt" in row:
        pl.DataFrame([row]).write_parquet(tmp_path / "data")
        assert list(read_exchanges(tmp_path / "data")) == expected


@pytest.mark.parametrize(
    "row, reason",
    [
        ({"body": "Go?"}, "no prompt among its fields (body)"),
        ({"prompt": "Go?", "chosen": "Yes"}, "half of a preference pair"),
        ({"chosen": [USER], "rejected": []}, "a preference pair that does not end in a reply"),
        ({"messages": [{"role": "judge"}]}, 'a message with the role "judge"'),
        ({"messages": [USER, 3]}, "a message or instance that is not an object"),
    ],
)
def test_a_record_in_no_known_layout_is_a_bad_line(read, row, reason):
    assert read(json.dumps(row).encode(), read_exchanges) == [BadLine(1, reason)]
