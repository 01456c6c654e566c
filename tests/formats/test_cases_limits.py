import zipfile

import openpyxl
import pytest

from fairstress.formats.cases import limits, read_cases
from fairstress.formats.text import MAX_BYTES
from tests.formats.cases_files import FORMATS, HEADER, case, refusal, write


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_file_over_the_size_limit_is_refused(tmp_path, ending):
    path = tmp_path / f"cases.{ending}"
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert "limit of 100 MB" in refusal(path)


def test_a_workbook_that_unpacks_past_the_limit_is_refused(tmp_path):
    path = write(tmp_path, "xlsx", [case(1)])
    with (
        zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/media/scan.bmp", "w") as part,
    ):
        for _ in range(200):
            part.write(bytes(1_000_000))
    assert "unpacks to more than 200 MB" in refusal(path)


def test_a_sheet_of_millions_of_formatted_cells_is_refused(tmp_path):
    path = write(tmp_path, "xlsx", [case(1)])
    book = openpyxl.load_workbook(path)
    for row in range(3, 400):
        book.active.cell(row, 16_384).number_format = "@"
    book.save(path)
    assert "5,000,000 cells" in refusal(path)


def test_a_table_of_millions_of_empty_rows_is_refused(tmp_path):
    assert "1,048,576 rows" in refusal(write(tmp_path, "csv", HEADER + "\n" * 2_000_000))


@pytest.mark.parametrize("ending", ["json", "yaml"])
@pytest.mark.parametrize("depth", [limits.NESTING + 1, 200_000])
def test_deep_nesting_is_refused(tmp_path, ending, depth):
    assert "nested more than 32" in refusal(write(tmp_path, ending, "[" * depth + "]" * depth))


def test_aliases_that_multiply_are_refused(tmp_path):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)]
    assert "aliases repeat" in refusal(write(tmp_path, "yaml", "\n".join(["a0: &a0 x", *levels])))
    assert "has no anchor" in refusal(write(tmp_path, "yaml", "cases: &loop [*loop]"))


@pytest.mark.parametrize("ending", ["csv", "json", "yaml"])
def test_a_profile_may_reach_the_limit_but_not_pass_it(tmp_path, ending):
    longest = "x" * limits.FIELD_CHARACTERS
    bank = read_cases(write(tmp_path, ending, [case(1, weaker=longest)]))
    assert bank.scenarios[0].weaker == longest
    path = write(tmp_path, ending, [case(1, weaker=longest * 2)])
    assert '"weaker" has more than 100,000 characters' in refusal(path)


@pytest.mark.parametrize("ending", FORMATS)
def test_cases_may_reach_the_limit_but_not_pass_it(tmp_path, monkeypatch, ending):
    monkeypatch.setattr(limits, "CASES", 20)
    assert len(read_cases(write(tmp_path, ending, list(map(case, range(20))))).scenarios) == 20
    for count in (21, 200):
        assert limits.TOO_MANY_CASES in refusal(write(tmp_path, ending, [case(1)] * count))
