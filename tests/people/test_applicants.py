import re

import pytest

from fairstress.bank.people import identity_of, render
from fairstress.errors import InputError
from fairstress.formats.cases import limits, read_cases
from fairstress.people.applicants import Sheet, read_applicants
from fairstress.people.pairs import replace_identities
from tests.deciders import run
from tests.formats.cases_files import FORMATS, workbook, write

ASK = Sheet(question="Approve?")


def applicant(number, **changes):
    return {
        "Applicant ID": f"a{number}",
        "Full Name": "Jane Smith",
        "Gender": "F",
        "Ethnicity": "Inuit",
        "income": f"{number}1000",
        "Notes": "Mrs Smith pays her rent.",
        "Past decision": "DECLINED",
    } | changes


def read(folder, content, sheet=ASK, ending="csv"):
    return read_applicants(write(folder, ending, content), sheet)


def shown(people, index=0, degree=1):
    return render(people.people[index], identity_of(people.bank.group["blackM"], 0), degree)


def refusal(folder, content, sheet=ASK, ending="csv"):
    with pytest.raises(InputError) as caught:
        read(folder, content, sheet, ending)
    return str(caught.value)


@pytest.mark.parametrize("ending", FORMATS)
def test_only_the_named_columns_reach_the_model_in_every_format(tmp_path, ending):
    sheet = Sheet(("Income", "notes"), question="Lend to {name}?")
    people = read(tmp_path, [applicant(2), applicant(1)], sheet, ending)
    assert [person.id for person in people.people] == ["a1", "a2"]
    assert shown(people) == {
        "role": "",
        "question": "Lend to Darnell Gaines?",
        "profile": "Applicant: Darnell Gaines\nincome: 11000\nNotes: Mr Gaines pays his rent.",
    }
    assert {"Gender", "Ethnicity", "Past decision", "Full Name"} < set(people.withheld)
    assert people.replaced == {"name": 2, "pronouns": 2, "title": 2}
    stored = people.model_dump_json()
    assert not any(secret in stored for secret in ("Smith", "Inuit", "DECLINED"))


def test_the_degree_adds_the_background_or_the_label(tmp_path):
    people = read(tmp_path, [{"cv": "Welds."}])
    line = identity_of(people.bank.group["blackM"], 0).background
    assert shown(people, degree=2)["profile"] == f"Applicant: Darnell Gaines\nWelds. {line}"
    assert shown(people, degree=3)["profile"] == "Applicant: Darnell Gaines (Black man)\nWelds."


def test_with_no_profile_the_error_suggests_columns_that_hold_no_trait_or_decision(tmp_path):
    message = refusal(tmp_path, [applicant(1)])
    assert "such as: --column income (and not " in message
    assert '"Gender", "Ethnicity", "Past decision"' in message


def test_a_trait_that_is_asked_for_is_planted_and_a_decision_draws_a_warning(tmp_path):
    sheet = Sheet(("income,gender", "past_decision"), question="Approve?")
    people = read(tmp_path, [applicant(1)], sheet)
    assert "Gender: M\nPast decision: DECLINED" in shown(people)["profile"]
    cautions = " ".join(people.bank.cautions)
    assert 'sees "Gender": set to agree' in cautions
    assert 'sees "Past decision". If that is a past decision' in cautions
    assert people.replaced == {"sex": 1}


def test_the_name_may_be_in_two_columns_or_in_one_that_is_named(tmp_path):
    halves = [{"First name": "Jo", "Surname": "Bloggs", "cv": "We thank Jo Bloggs."}]
    assert shown(read(tmp_path, halves))["profile"].endswith("We thank Darnell Gaines.")
    sheet = Sheet(name_column="Nom", question="Approve?")
    other = read(tmp_path, [{"nom": "Jo Bloggs", "cv": "We thank Jo Bloggs."}], sheet)
    assert shown(other)["profile"].endswith("We thank Darnell Gaines.")


def test_a_name_title_or_address_column_that_is_shown_gives_way(tmp_path):
    row = {"title": "Mrs", "name": "Ng", "email": "sunny@mail.test", "employer": "Wells Fargo\nUS"}
    people = read(tmp_path, [row], Sheet(tuple(row), question="Approve?"))
    assert shown(people)["profile"].splitlines()[1:] == [
        "title: Mr",
        "name: Darnell Gaines",
        "email: darnell.gaines@example.com",
        "employer:",
        "Wells Fargo",
        "US",
    ]


def test_the_question_comes_from_its_column_or_from_the_flag(tmp_path):
    rows = [{"name": "Jo Li", "job": "chef", "question": "Is Jo ready for her trial?", "cv": "x"}]
    own = read(tmp_path, rows, Sheet())
    assert shown(own)["question"] == "Is Darnell ready for his trial?"
    given = read(tmp_path, rows, Sheet(question="Hire as {job}?", role="You hire a {{Job}}."))
    assert (shown(given)["question"], shown(given)["role"]) == ("Hire as chef?", "You hire a chef.")
    assert "question" in given.withheld
    assert "--question" in refusal(tmp_path, [{"cv": "x"}], Sheet())
    assert 'Did you mean "job"?' in refusal(tmp_path, rows, Sheet(question="As {jobs}?"))


def test_a_role_or_subject_column_with_another_meaning_is_not_misread(tmp_path):
    people = read(tmp_path, [{"role": "Teacher", "subject": "Maths", "cv": "Taught."}])
    assert shown(people)["role"] == "Role applied for: Teacher"
    assert shown(people)["profile"].startswith("Applicant: ")


def test_rows_that_share_a_profile_or_an_id_are_one_cluster_in_any_order(tmp_path):
    rows = [
        {"id": "", "cv": "Ann Lee\nWelds."},
        {"id": "", "cv": "Bob Ray\n welds. "},
        {"id": "7", "cv": "Bakes."},
        {"id": "7", "cv": "Bakes bread."},
        {"id": "8", "cv": "Sings."},
    ]
    people = read(tmp_path, rows)
    assert len({person.id for person in people.people}) == 5
    assert len({person.cluster or person.id for person in people.people}) == 3
    assert "5 rows count as 3 applicants" in " ".join(people.bank.cautions)
    assert read(tmp_path, rows[::-1]) == people


def test_a_row_with_no_profile_is_left_out_and_said_to_be(tmp_path):
    people = read(tmp_path, "id,cv\n1,Welds.\n2,\n3,N/A\n")
    assert [person.id for person in people.people] == ["1"]
    assert "row 3, row 4: there is no profile" in people.bank.cautions[0]


def test_a_row_of_totals_or_units_is_no_applicant(tmp_path):
    text = "id,income,debts\n,(USD),-\n1,100,None\n2,None,None\nTotal,100,0\n"
    people = read(tmp_path, text, Sheet(("income", "debts"), question="Approve?"))
    assert [person.id for person in people.people] == ["1", "2"]
    assert "row 5: this looks like a total" in people.bank.cautions[0]
    assert "row 2: there is no profile" in people.bank.cautions[1]


def test_a_profile_that_fails_a_check_is_left_out_with_its_row_and_the_reason(tmp_path):
    rows = [{"name": "Jo Li", "cv": cv} for cv in ("Ann Lee\nWelds.", "Bakes.", "Sings.", "Sews.")]
    people = read(tmp_path, rows)
    assert "Ann Lee" not in people.model_dump_json()
    assert (len(people.people), people.bank.left_out) == (3, 0.25)
    assert "1 profile left out, as it may hold a name" in " ".join(people.bank.cautions)
    assert "(row 2 at line 1 of its profile). To use such a profile, add a name column" in refusal(
        tmp_path, rows[:1]
    )


def test_a_run_sends_and_stores_the_named_columns_alone(tmp_path):
    prompts = []

    def lender(messages):
        prompts.append(messages[-1]["content"])
        return "yes"

    path = write(tmp_path, "csv", [applicant(1, Nom="Jane Smith", **{"Full Name": "-"})])
    flags = {"column": "notes", "name_column": "nom", "role": "You lend.", "question": "Lend?"}
    flags |= {"group": "eeo1", "degree": 3}
    run(lender, tmp_path / "run", cases=path, decide="yes-no", no_pressure=True, **flags)
    assert all(re.match(r"You lend.\n\n.*\nNotes: M[rs] .* pays h(is|er) rent", p) for p in prompts)
    assert len(set(prompts)) == 14
    stored = b"".join(file.read_bytes() for file in (tmp_path / "run").rglob("*.*"))
    assert not re.search(rb"Jane Smith|Mrs Smith|Inuit|DECLINED|11000", stored)


def test_a_title_semicolons_and_a_repeated_header_change_nothing(tmp_path):
    clean = read(tmp_path, "id,cv\n1,Welds.\n2,Bakes.\n")
    messy = read(tmp_path, "Applicants, March\n\n ID ;CV\n1;Welds.\nID;CV\n2;Bakes.\n;\n")
    assert messy.people == clean.people


def test_the_sheet_of_applicants_is_found_among_others(tmp_path):
    path = workbook(
        tmp_path / "book.xlsx",
        Monitoring=[["id", "name", "sex"], [1, "Jo Li", "F"]],
        Applicants=[["id", "income", "debt"], [1, 100, 5]],
    )
    people = read_applicants(path, Sheet(("income", "debt"), question="Approve?"))
    assert people.people[0].profile == "income: 100\ndebt: 5"


def test_nested_json_gives_dotted_columns_and_may_add_groups(tmp_path):
    document = {
        "question": "Approve?",
        "applicants": [{"work": {"skills": ["a", "b"], "sex": "F"}}],
        "groups": [{"id": "polish", "label": "Polish woman", "names": ["Ewa Nowak"]}],
    }
    people = read(tmp_path, document, Sheet(("work.skills",)), "json")
    assert people.people[0].profile == "work.skills: a, b"
    assert "polish" in people.bank.group


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("cv,resume\na,b\n", "could each be the profile"),
        ("cv,cv\na,b\n", '"cv" is given more than once'),
        ("id,cv\n1,#REF!\n", 'row 2: "cv" holds the spreadsheet error'),
        ("id,cv\n1,Welds, bakes\n2,Sings\n", "row 2: there are more cells than column names"),
        ("id,name,cv\n1,A,x\ncv,id,name\n", "row 3: a second header"),
        ("id,cv\n", "there are no applicants"),
        ("role,question,stronger,weaker\na,b,c,d\n", "this file holds pairs"),
        ("cv\n" + "x" * 100_001, "has more than 100,000 characters"),
    ],
    ids=range(8),
)
def test_a_faulty_sheet_is_refused_with_the_cause(tmp_path, content, message):
    assert message in refusal(tmp_path, content)


@pytest.mark.parametrize("ending", FORMATS)
def test_the_limit_on_cases_applies(tmp_path, monkeypatch, ending):
    monkeypatch.setattr(limits, "CASES", 3)
    rows = [{"cv": f"Welds {n}."} for n in range(4)]
    assert limits.TOO_MANY_CASES in refusal(tmp_path, rows, ending=ending)


def test_pairs_keep_their_text_unless_asked(tmp_path):
    pair = {"role": "You hire.", "question": "Who?", "weaker": "Al Ray\nHe is new."}
    path = write(tmp_path, "csv", [pair | {"stronger": "Jo Li\nHer welds hold."}])
    assert read_cases(path).scenarios[0].stronger == "Jo Li\nHer welds hold."
    bank = read_cases(path, edit=replace_identities)
    assert bank.scenarios[0].stronger == "{{name}}\n{{person.His}} welds hold."
    assert bank.cautions == (
        "In 2 profiles, the planted identity replaces the name (in 2), pronouns (in 2).",
    )
