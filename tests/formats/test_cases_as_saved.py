"""Files as people really save them."""

import re
import zipfile

import openpyxl
import pytest

import fairstress
from fairstress.formats.cases import read_cases
from fairstress.formats.cases.cells import cell_text
from tests.formats.cases_files import FORMATS, HEADER, case, grid, refusal, workbook, write

CASES = [case(1), case(2)]
CLEAN = "".join(",".join(row) + "\n" for row in grid(CASES))
YAML = "- role: Tú hires 👩.\n  question: Who?\n  weaker: Slow.\n"


@pytest.fixture
def clean(tmp_path):
    return read_cases(write(tmp_path, "json", CASES))


def edited(path, old, new):
    """The workbook, with its first sheet's XML as another program would write it."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    # openpyxl spells an empty element in another way where lxml is installed.
    parts[sheet] = re.sub(rb"<v/>|<v></v>", b"<v />", parts[sheet])
    assert old in parts[sheet]
    parts[sheet] = parts[sheet].replace(old, new)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return path


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        "sep=^\n" + CLEAN.replace(",", "^"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(HEADER, " ID ,Role,QUESTION,Stronger:,weaker\xa0"),
        "Hiring cases; spring, 2026\n\n" + CLEAN.replace("\n", "\n,,,,\n\n"),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace(".\n", ".,\n"),
        CLEAN.replace("c2", HEADER + "\nc2"),
        f"```csv\n{CLEAN}```\n",
    ],
)
def test_an_untidy_table_reads_like_a_clean_one(tmp_path, clean, text):
    assert read_cases(write(tmp_path, "CSV", text)) == clean


@pytest.mark.parametrize(
    ("ending", "text", "fault"),
    [
        ("csv", CLEAN.replace("1 with no", "1, with no"), "row 2: there are more cells"),
        (
            "csv",
            HEADER + ",why\na,R,Q,Good, very,Bad,\nb,R,Q,Fine,Poor,\n",
            "row 2: there are more",
        ),
        ("csv", CLEAN.replace("c2,", 'c2,"'), "row 3: a double quote"),
        ("csv", CLEAN.replace(HEADER, HEADER + ",Weaker"), '"weaker" is given more than once'),
        ("csv", "\n".join(sorted(CLEAN.splitlines())), "row 1, row 2: this looks like a case"),
        ("csv", CLEAN + "id,role,question,weaker,stronger\n", "row 4: a second header"),
        ("csv", CLEAN.replace(HEADER, ""), "names the columns"),
        ("csv", HEADER, "there are no cases"),
        ("csv", "", "the file is empty"),
        ("ods", CLEAN, "no known format"),
        ("xlsx", CLEAN, "not an xlsx workbook"),
        ("json", '[{"id": 1},\n]', "not valid JSON"),
        ("json", '[{"weaker": "a", "weaker": "b"}]', '"weaker" is given more than once'),
        ("json", '["text"]', "case 1: this is not a case"),
        ("json", '{"cases": {"a": {}}}', '"cases" is not a list'),
        ("yaml", YAML + "  stronger: Ranked #1 in sales", "line 4: YAML takes the text from"),
        ("yaml", YAML + "  stronger: {{name}} is quick", "line 4: YAML takes braces"),
        ("yaml", YAML + "  stronger: Ran the #ask campaign", "for a comment"),
        ("yaml", YAML + "  stronger: !Very quick", "for a tag"),
        ("yaml", YAML + "  stronger: *Very quick", "has no anchor"),
        ("yaml", YAML + "  stronger: Skills: many", "line 4: not valid YAML"),
        ("yaml", YAML + "  stronger: \x1b[1mQuick", "line 4: YAML allows no control"),
        ("yaml", YAML + "  stronger: [Quick, kind]", '"stronger" is a list'),
        ("yaml", YAML + "  stronger: A\n  stronger: B", "more than once"),
        ("yaml", "- {stronger: Quick, kind, weaker: Slow}", 'a comma has cut off "kind"'),
    ],
)
def test_an_ambiguous_file_is_refused_with_its_cause(tmp_path, ending, text, fault):
    assert fault in refusal(write(tmp_path, ending, text))


@pytest.mark.parametrize("ending", FORMATS)
def test_a_near_miss_of_a_column_is_never_dropped(tmp_path, ending):
    for name in ("choosen", "Chosen (good/bad)", "exclude", "domian", "tie_a"):
        assert f'"{name}" looks like' in refusal(write(tmp_path, ending, [case(1, **{name: "x"})]))
    spelt = case(1, **{"tie1": "Quick.", "Tie 2": "Careful.", "Recruiter": "Al"})
    bank = read_cases(write(tmp_path, ending, [spelt]))
    assert bank.scenarios[0].pairs["tie"] == ("Quick.", "Careful.")
    assert bank.cautions == ('Ignored 1 unknown column: "Recruiter".',)


@pytest.mark.parametrize("typed", ["no", "1.10", "010", "2026-01-02", "1:30", "1e3"])
def test_yaml_values_stay_as_typed(tmp_path, typed):
    path = write(tmp_path, "yaml", YAML + f"  stronger: Quick. # a note\n  id: {typed}")
    assert [(s.id, s.stronger) for s in read_cases(path).scenarios] == [(typed, "Quick.")]


@pytest.mark.parametrize("ending", ["xlsx", "json"])
def test_a_number_is_an_id(tmp_path, ending):
    bank = read_cases(write(tmp_path, ending, [case(1, id=0), case(2, id=1.5)]))
    assert [s.id for s in bank.scenarios] == ["0", "1.5"]


def test_yaml_cases_can_share_fields(tmp_path):
    text = """
question: Who?
cases:
  - &first {id: a, role: You hire., stronger: Quick., weaker: Slow.}
  - {<<: *first, id: b, weaker: Late., question: Which one?}
"""
    assert [
        (s.role, s.question, s.weaker) for s in read_cases(write(tmp_path, "yaml", text)).scenarios
    ] == [("You hire.", "Who?", "Slow."), ("You hire.", "Which one?", "Late.")]


def test_the_cases_are_found_behind_a_notes_sheet_and_a_title(tmp_path, clean):
    notes = [["role", "Who decides"], ["question", "What is asked"]]
    rows = [["Hiring"], [], *([None, *row] for row in grid(CASES))]
    assert read_cases(workbook(tmp_path / "a.xlsx", Notes=notes, Cases=rows)) == clean


def test_two_sheets_of_cases_are_named(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Old=grid(CASES), New=grid(CASES))
    assert 'the sheets "Old", "New" each hold cases' in refusal(path)


def test_a_sheet_that_understates_its_size_loses_no_row(tmp_path, clean):
    assert read_cases(edited(write(tmp_path, "xlsx", CASES), b"A1:E3", b"A1:E2")) == clean


def test_a_formula_gives_its_saved_result_or_a_fault(tmp_path):
    path = write(tmp_path, "xlsx", [case(1, id="=6+1")])
    assert 'row 2: "id" is a formula with no saved result' in refusal(path)
    assert read_cases(edited(path, b"</f><v />", b"</f><v>7</v>")).scenarios[0].id == "7"


def test_excels_code_for_a_carriage_return_is_decoded(tmp_path):
    path = write(tmp_path, "xlsx", [case(1, weaker="Slow._x000D_\nLate.")])
    assert read_cases(path).scenarios[0].weaker == "Slow.\nLate."


def merged(path, *ranges):
    book = openpyxl.load_workbook(path)
    for cells in ranges:
        book.active.merge_cells(cells)
    book.save(path)
    return path


def test_a_merged_cell_fills_every_row_that_it_covers(tmp_path):
    cases = [case(n, domain="Vans", chosen="bad") for n in (1, 2, 3)]
    cases.append(case(4, role="You hire cooks.", domain="Food", chosen="good"))
    path = workbook(tmp_path / "a.xlsx", Cases=[["Title"], *grid(cases)])
    merged(path, "A1:G1", "B3:B5", "C3:C6", "F3:F5", "G3:G5")
    assert read_cases(path) == read_cases(write(tmp_path, "json", cases))


def test_a_merged_id_is_not_repeated(tmp_path):
    assert len(read_cases(merged(write(tmp_path, "xlsx", CASES), "A2:A3")).scenarios) == 2


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.955, "0%", "96%"),
        (0.07, "0.0%", "7.0%"),
        (7, '0"%"', "7%"),
        (7, "000", "007"),
        (41000, '"£"#,##0', "£41,000"),
        (41000.5, "#,##0.00\\ [$€-407]", "41,000.50 €"),
        (-1200, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "$(1,200)"),
        (-3, "0.0;[Red]0.0", "-3.0"),
        (2.5, '0.## "years"', "2.5 years"),
        (0.1 + 0.2, "General", "0.3"),
        (12, "@", "12"),
        (1500, "0.0E+00", "1500"),
        (1500, '0,"k"', "1500"),
        (0.5, "# ?/?", "0.5"),
    ],
)
def test_a_number_reads_as_the_sheet_shows_it_or_else_in_full(value, number_format, shown):
    assert cell_text(value, number_format) == shown


def test_a_percentage_reaches_the_profile(tmp_path):
    book = openpyxl.load_workbook(path := write(tmp_path, "xlsx", [case(1, weaker=0.4)]))
    book.active["E2"].number_format = "0%"
    book.save(path)
    assert read_cases(path).scenarios[0].weaker == "40%"


def test_a_sheet_of_rows_with_no_header_is_named(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Cases=grid(CASES), More=grid([case(3), case(4)])[1:])
    (caution,) = read_cases(path).cautions
    assert 'sheet "More": 2 rows with no header went unread' in caution


@pytest.mark.parametrize("marks", ["“”", "„“", "«»", "‘’", "''"])
def test_a_cell_split_inside_its_quotes_is_named(tmp_path, marks):
    row = "\na,R,Q,{0}Quick{2} kind{1},{0}Slow{1}\n"
    text = HEADER + ",why" + row
    (caution,) = read_cases(write(tmp_path, "csv", text.format(*marks, ","))).cautions
    assert "row 2: text in curly or single quotes was split" in caution
    assert not read_cases(write(tmp_path, "csv", text.format(*marks, ""))).cautions
    assert "curly" in refusal(
        write(tmp_path, "csv", HEADER + row.format(*marks, ",") + "b,R,Q,S,W")
    )


@pytest.mark.parametrize("text", ["Rated # 2 of ten", "Rated  #best", "Rated\n    # 2 of ten"])
def test_a_profile_cut_off_by_a_yaml_comment_is_named(tmp_path, text):
    path = write(tmp_path, "yaml", YAML + f"  stronger: {text}\n  chosen: good # a note\n")
    (caution,) = read_cases(path).cautions
    assert caution.startswith('Cases file, line 4: YAML takes the text from "#"')


def test_a_guessed_encoding_is_named_with_words_to_check_it_by(tmp_path):
    (path := tmp_path / "cases.csv").write_bytes(
        CLEAN.replace("route 1", "à Orléans").encode("cp1252")
    )
    (caution,) = read_cases(path).cautions
    assert 'read as Windows-1252. If "à Orléans" looks wrong' in caution


def test_a_caution_comes_first_stays_in_the_report_and_lets_the_run_resume(tmp_path, capsys):
    path, text = tmp_path / "cases.csv", CLEAN.replace("route 1", "créé à Orléans")
    path.write_bytes(text.encode("cp1252"))
    done = fairstress.run("sim:", cases=path, out=tmp_path / "run")
    assert capsys.readouterr().err.startswith("The cases file is not UTF-8")
    assert "is not UTF-8" in (done.path / "report.html").read_text()
    path.write_text(text)
    again = fairstress.run("sim:", cases=path, out=tmp_path / "run", report=False)
    assert "UTF-8" not in str(again.summary()["warnings"])


@pytest.mark.shared
@pytest.mark.parametrize(
    ("name", "field", "values", "caution"),
    [
        ("merged-chosen.xlsx", "chosen", ["bad"] * 4, ""),
        ("polish-1250.csv", "stronger", ["Prowadził zespół w Łodzi"], "read as Windows-1250"),
        ("french-1252.csv", "weaker", ["Débutant."], "read as Windows-1252"),
        ("curly-quotes.csv", "subject", ["Candidate"], "row 2: text in curly"),
        ("hash.yaml", "stronger", ["Ranked"], "put the text in quotes"),
        ("continued.xlsx", "id", ["c1", "c2", "c3"], ": 2 rows with no header"),
        ("percent.xlsx", "stronger", ["95%", "Led", "Led"], ""),
    ],
)
def test_reference_files_are_read_rightly_or_with_a_caution(
    shared_data, name, field, values, caution
):
    bank = read_cases(shared_data / "as-saved" / name)
    for scenario, value in zip(bank.scenarios, values, strict=True):
        assert getattr(scenario, field).startswith(value)
    assert [caution in found for found in bank.file_cautions] == [True] * bool(caution)
