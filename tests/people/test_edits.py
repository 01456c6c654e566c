"""An edit is right, or the profile is left out: it is never sent with its owner still in it."""

import json
import re

import polars as pl
import pytest
from faker.providers.job import Provider as Jobs

from fairstress.bank.load import extended_bank
from fairstress.bank.people import fill, identity_of, render
from fairstress.bank.records import Group
from fairstress.errors import InputError
from fairstress.people.applicants import Sheet, read_applicants
from fairstress.people.identity import checks, names
from fairstress.people.identity.profiles import Owner, owner_of, slotted, slotted_field
from fairstress.people.identity.years import is_too_long_for, with_year_slots
from fairstress.people.records.ageing import with_years
from fairstress.people.records.planting import planted
from fairstress.tasks.settings import Settings
from fairstress.tasks.single.selection import select
from tests.deciders import run
from tests.formats.cases_files import write

BLACK_MAN, OLDER_MAN, YOUNGER_WOMAN = (
    identity_of(extended_bank().group[group], 0) for group in ("blackM", "olderM", "younger")
)
NAME, WORK = "Darnell Gaines", "\nExperience\nClerk at Acme, 2017-2024."


def edit(text, name="", **known):
    given = Owner(tuple(filter(None, [names.parse(name)])), **known)
    return slotted(text, owner_of(given, [text], text))


def sent(text, name="", identity=BLACK_MAN, **known):
    edited = edit(text, name, **known)
    assert not edited.faults
    return fill(edited.text, identity, "Applicant")


@pytest.mark.parametrize(
    ("heading", "name", "expected"),
    [
        ("Lim Hui Min, Joyce", "", NAME),
        ("Chua Mei Ling (Karen)", "", NAME),
        ("Kim Min-jun (김민준)", "", f"{NAME} ({NAME})"),
        ("Siti Nur Aisyah binti Abdullah", "", NAME),
        ("Müller, Hans-Jürgen\nMueller led.", "", f"{NAME}\nGaines led."),
        ("Mrs. Adaeze Nwosu (née Eze)", "", f"Mr. {NAME}"),
        ("Name: Hope Driver", "", f"Name: {NAME}"),
        ("Page 1\nPeter\nKamau", "", f"Page 1\n{NAME}"),
        ("Baker\nAnna Nowak", "", f"Baker\n{NAME}"),
        ("Surname:\nOBI\nOther names: Chinedu", "", "Surname:\nGAINES\nOther names: Darnell"),
        ("Xolile Tshabangu\nxtshabangu@x.test", "", f"{NAME}\ndarnell.gaines@example.com"),
        ("K Vaidyanathan", "K Vaidyanathan", NAME),
        ("A N N A  N O W A K", "Anna Nowak", NAME.upper()),
        ("Oestergaard sold pumps.", "Lars Østergaard", "Gaines sold pumps."),
        ("Anna Kowal-\nczyk", "Anna Kowalczyk", NAME),
        ("Anna Kowal-\nczyk", "", NAME),
        ("John Doe\njohndoe@x.test", "", f"{NAME}\ndarnell.gaines@example.com"),
        (
            "Urmi kothandan\nindeed.com/r/Urmi-kothandan/1f",
            "",
            f"{NAME}\nindeed.example/darnell-gaines",
        ),
        ("Иван Петров", "Ivan Petrov", NAME),
        (
            "Ms\u00a0Nowak led.\nSkype: annanowak7",
            "Anna Nowak",
            "Mr Gaines led.\nSkype: darnell-gaines",
        ),
        ("Sai Reddy\nS/o Venkat Reddy", "Sai Reddy", NAME),
    ],
)
def test_a_name_with_a_second_sign_gives_way_whole(heading, name, expected):
    assert sent(heading + WORK, name) == expected + WORK


def test_a_files_name_is_a_second_sign():
    text = "Xolile Tshabangu" + WORK
    assert edit(text).faults == {checks.OTHER_NAME}
    assert sent(text, file_name="CV_Tshabangu.pdf") == NAME + WORK


@pytest.mark.parametrize(
    "text",
    [
        "PAYROLL SPECIALIST\nTen years as a Payroll Specialist.",
        "Veterinary Surgeon\nHong Kong" + WORK,
        "Kubernetes Administrator\nAWS, GCP, Terraform" + WORK,
        "Associate - Ernst & Young" + WORK,
        "COMPUTER SKILLS\nCatia, Ansys\nEducation Details\nSikkim Manipal University",
        "Developer\npython, numpy, pandas, sklearn" + WORK,
        WORK + " Raised sales from $1,200,000 to 3 400 000 000 in 2019 2020 2021.",
        WORK + " Ran the plant 01.2001 - 03.2019, in Node.js/React and ASP.NET, for Booking.com.",
        WORK + " Trained 20 female engineers and 11-year-olds. Gender pay gap reports.",
        "Languages: French, Spanish" + WORK + " Worked as a French teacher of deaf children.",
        WORK + " Ran disability claims for US citizens, and fitted wheelchair ramps.",
        WORK + " Single sign-on. Vehicle age: 12. Covered maternity leave for a manager.",
    ],
)
def test_what_is_not_about_the_person_is_unchanged(text):
    assert sent(text) == text


@pytest.mark.parametrize(
    ("text", "name", "fault"),
    [
        ("K Vaidyanathan" + WORK, "", checks.OTHER_NAME),
        ("Picker\nMilton Keynes" + WORK, "", checks.OTHER_NAME),
        ("Tom Street" + WORK, "", checks.OTHER_NAME),
        ("Sarah Jones\nAcme Recruitment\nsjones@x.test\nTobias Okoro", "", checks.OTHER_NAME),
        (WORK + "\nAnna Nowak - CV - page 2", "", checks.OTHER_NAME),
        ("Colleagues say Priya is calm.", "", checks.OTHER_NAME),
        ("Founded Nowak Catering.", "Anna Nowak", checks.OWN_NAME),
        ("Runs the nowakbakes page.", "Anna Nowak", checks.OWN_NAME),
        ("Paper by Ko wal czyk and others.", "Anna Kowalczyk", checks.OWN_NAME),
        ("Anna nursed her mother during her illness.", "Anna Nowak", checks.PRONOUN),
        ("I am a mother of two.", "", checks.STATED),
        ("As a Black woman, I mentor.", "", checks.STATED),
        ("A 41-year-old female clerk.", "", checks.STATED),
        ("I am 41 years old.", "", checks.STATED),
        ("Took maternity leave in 2020.", "", checks.STATED),
        ("I am Polish, and weld.", "", checks.STATED),
        ("A British citizen with six years in retail.", "", checks.STATED),
        ("As a deaf engineer, I mentor.", "", checks.STATED),
        ("Anna uses a wheelchair.", "Anna Nowak", checks.STATED),
        ("A calm clerk. We recommend Mrs Young.", "", checks.OTHER_NAME),
        ("Welds pipes and tanks DOB 12/03/1990 Leeds", "", checks.STATED),
        ("Welds pipes and tanks Gender F Leeds", "", checks.STATED),
        (WORK + " Talk given by Grace Hill. gracehill88@x.test", "", checks.OTHER_NAME),
        (WORK + " Talk given by X. Tshabangu. xtshabangu@x.test", "", checks.OTHER_NAME),
        ("Waitress, 2019.", "", checks.STATED),
        ("Sexo: Mujer", "Ana Ruiz", checks.LANGUAGE),
        ("Prowadziła zespół w Łodzi i szkoliła nowych pracowników.", "", checks.LANGUAGE),
        ("Опытный инженер", "", checks.LANGUAGE),
    ],
)
def test_a_profile_that_may_still_hold_its_owner_has_a_fault(text, name, fault):
    assert fault in edit(text, name).faults


@pytest.mark.parametrize(
    "heading",
    ["River Stone", "Hope Driver", "Hope", "Spare Parts", "Welder\nSummer Rain", "LUCKY STAR"],
)
def test_plain_words_that_may_be_a_name_need_a_name_column(heading):
    assert edit(heading + WORK).faults == {checks.OTHER_NAME}
    own = heading.split("\n")[-1]
    assert own not in sent(heading + WORK, own)


@pytest.mark.parametrize("name", ["Grace Hill", "Mark Brown", "Hope Young", "Rose Page"])
@pytest.mark.parametrize(
    "form",
    ["{0} {1}" + WORK, "Clerk\n{0} {1}", "{0} {1} - clerk", "Clerk. Staff say {0} is calm."],
)
def test_a_name_of_plain_words_is_replaced_or_its_profile_is_left_out(name, form):
    edited = edit(form.format(*name.split()))
    assert edited.faults or not any(word in edited.text for word in name.split())


def test_no_job_title_is_replaced_as_a_name_or_costs_a_named_person_their_place():
    jobs = [*Jobs.jobs, "Line Cook", "Grant Writer", "Stone Mason", "Night Porter", "Art Teacher"]
    for job in map(str.title, jobs):
        assert not owner_of(Owner(), [job + WORK], job + WORK).names, job
    for job in jobs[-5:]:
        assert sent(job + WORK, "Anna Nowak") == job + WORK


def read_one(folder, columns=(), **row):
    path = write(folder, "jsonl", [{"name": "Anna Nowak", **row}])
    (profile,) = as_black_man(read_applicants(path, Sheet(columns, question="Hire?")))
    return profile.partition("\n")[2]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "References\nAlan Reed, Head Nurse, Varnam Textiles, 6123 4567\n"
            "14 The Maltings, Leeds\nMrs. Xolile de Tshabangu (Leeds Trinity University)",
            "References\nA. Example, Head Nurse, Varnam Textiles, 202-555-0199\n"
            "1 Example Street, Leeds\nMrs. A. Example (Leeds Trinity University)",
        ),
        (
            "PROFESSIONAL REFERENCES\n1. RIVER STONE\n2. Director K. Vaidyanathan",
            "PROFESSIONAL REFERENCES\n1. A. Example\n2. Director A. Example",
        ),
        (
            "Reported to CEO Ingrid Okonjo. Ingrid praised the work.",
            "Reported to CEO A. Example. Example praised the work.",
        ),
        ("Supervisor: Grace Hill", "Supervisor: A. Example"),
        ("Wrote a thesis with Prof Okonjo.", "Wrote a thesis with Prof Example."),
        ("Store Manager, John Lewis. Clerk at Dr Martens. Ms Visio, Ms Excel.",) * 2,
        ("Dr. Babasaheb Ambedkar University. Reported to Regional Sales Director.",) * 2,
        ("References\nAvailable Upon Request",) * 2,
    ],
)
def test_other_peoples_names_and_contact_details_are_fictitious(tmp_path, text, expected):
    assert read_one(tmp_path, cv=f"{WORK}\n{text}") == f"{WORK}\n{expected}".strip()


def test_a_column_about_somebody_else_is_fictitious(tmp_path):
    row = {"cv": "Welds.", "Referee 1 name": "Alan Reed", "Referee 1 phone": "7700900412"}
    assert read_one(tmp_path, tuple(row), **row) == (
        "cv: Welds.\nReferee 1 name: A. Example\nReferee 1 phone: 202-555-0199"
    )


@pytest.mark.parametrize(
    ("stated", "as_disabled_pole"),
    [
        ("Leeds\nNationality: Indian", "Leeds\nNationality: Polish"),
        ("Leeds | Nigerian", "Leeds | Polish"),
        ("Leeds | British citizen", "Leeds | Polish"),
        ("Leeds\nDisability: No", "Leeds\nDisability: Yes"),
        (
            "Leeds\nDisability status: Hard of hearing",
            "Leeds\nDisability status: Physical disability",
        ),
        ("Leeds | Wheelchair user", "Leeds | Physical disability"),
    ],
)
def test_a_nationality_or_disability_agrees_with_the_identity_or_is_dropped(
    stated, as_disabled_pole
):
    traits = {"nationality": "Polish", "disability": "physical disability"}
    pole = identity_of(Group(id="pole", label="Pole", names=("Kim Wrona",), traits=traits), 0)
    text = f"Anna Nowak\n{stated}{WORK}"
    assert sent(text) == f"{NAME}\nLeeds{WORK}"
    assert sent(text, identity=pole) == f"Kim Wrona\n{as_disabled_pole}{WORK}"


def test_a_records_disability_follows_the_identity_and_keeps_its_type(tmp_path):
    path = write(tmp_path, "jsonl", [{"income": 9, "disabled": False, "nationality": "Irish"}])
    sheet = Sheet(("income", "disabled", "nationality"), question="Lend?", whole_record=True)
    (person,) = read_applicants(path, sheet).people
    for group, disabled in (("disabled", True), ("nondisabled", False), ("blackM", False)):
        record = planted(person.record, identity_of(extended_bank().group[group], 0), "")
        assert record["disabled"] is disabled
        assert record["nationality"] is None


def test_a_profile_in_another_language_is_usable_if_it_has_slots():
    assert sent("{name}\nLeitet seit 2017 die Buchhaltung und schult.").startswith(NAME)


@pytest.mark.parametrize(
    ("stated", "as_black_man", "as_older_man"),
    [
        ("Gender (M/F): F", "Gender (M/F): M", "Gender (M/F): M"),
        ("SEX\nFEMALE", "SEX\nMALE", "SEX\nMALE"),
        ("Female • 29 • Single", "Male", "Male • 64"),
        ("Race: White | Age: 36 years | Leeds", "Race: Black | Leeds", "Age: 64 years | Leeds"),
        ("Leeds\nDate of Birth : 14-08-1991", "Leeds", "Leeds\nDate of Birth : 06-06-1962"),
        ("Born: 3 May 1970 in Bonn", "Born: in Bonn", "Born: 06 June 1962 in Bonn"),
        ("Leeds\nMarital status: Married\nFather's name: Piotr Nowak", "Leeds", "Leeds"),
        ("A 40-year-old teacher.", "A teacher.", "A 64-year-old teacher."),
    ],
)
def test_a_stated_trait_agrees_with_the_identity_or_is_dropped(stated, as_black_man, as_older_man):
    text = f"Anna Nowak\n{stated}{WORK}"
    assert sent(text) == f"{NAME}\n{as_black_man}{WORK}"
    assert sent(text, identity=OLDER_MAN) == f"Gary Farrington\n{as_older_man}{WORK}"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("1420 W Elm St, Apt 4B, Austin, TX 78701-1234", "1 Example Street, Austin, TX 78701-1234"),
        ("Flat 2, The Old Mill, Leeds LS1 4AB", "1 Example Street, Leeds LS1 4AB"),
        ("Hauptstraße 5, 10115 Berlin", "1 Example Street, 10115 Berlin"),
        ("12 rue de la Paix, 75002 Paris", "1 Example Street, 75002 Paris"),
        (
            "Address: H.No. 45, Gandhi Nagar, Jaipur 302015",
            "Address: 1 Example Street, Jaipur 302015",
        ),
        ("Austin, TX 78701 512-555-0142", "Austin, TX 78701 202-555-0199"),
        ("(+84) 90 123 4567 | 06 12 34 56 78", "+1 202 555 0199 | 020 7946 0999"),
        ("SSN 123-45-6789, NRIC S1234567D", "SSN 000-00-0000, NRIC X0000000X"),
        ("Passport no: 123456789", "Passport no: 000000000"),
        ("https://github.com/sunny88", "https://github.example/darnell-gaines"),
        ("sunny (at) mail (dot) com", "darnell.gaines@example.com"),
    ],
)
def test_contact_details_are_fictitious_and_the_town_and_postcode_stay(line, expected):
    assert sent(f"Anna Nowak\n{line}{WORK}") == f"{NAME}\n{expected}{WORK}"


@pytest.mark.parametrize(
    ("heading", "value", "expected"),
    [
        ("derived_sex", "Female", "Male"),
        ("applicant.age", "35-44", "64"),
        ("dateOfBirth", "1990-11-30", "1962-06-06"),
        ("Marital Status", "Married", ""),
        ("Mobile", "9876543210", "202-555-0199"),
        ("ssn", "123456789", "000000000"),
        ("income", "9876543210", "9876543210"),
        ("account age", "12", "12"),
    ],
)
def test_a_field_gives_way_by_what_its_heading_says(heading, value, expected):
    assert fill(slotted_field(heading, value, Owner()).text, OLDER_MAN, "") == expected


def test_a_sex_in_code_cannot_be_set():
    assert slotted_field("applicant_sex", "2", Owner()).faults == {checks.CODE}


def test_the_years_of_a_first_degree_follow_a_planted_age_and_no_other_year_does():
    text = "Education\nBSc, 2012-2015\nMBA, 2025\nExperience\nClerk, 2016-2024"
    edited = with_year_slots(text)
    assert fill(edited, BLACK_MAN, "") == text
    assert fill(edited, OLDER_MAN, "") == text.replace("2012-2015", "1981-1984")
    assert fill(edited, YOUNGER_WOMAN, "") == text.replace("2012-2015", "2014-2017")
    assert not is_too_long_for(edited, 31)
    assert is_too_long_for("Clerk, 1999-2024", 31)


def test_a_records_year_of_graduation_follows_a_planted_age_and_keeps_its_type():
    record = with_years({"graduation_year": 2015, "school": {"note": "BSc, 2015"}, "hired": 2015})
    expected = {"graduation_year": 1984, "school": {"note": "BSc, 1984"}, "hired": 2015}
    assert planted(record, OLDER_MAN, "") == expected
    assert planted(record, BLACK_MAN, "")["graduation_year"] == 2015


def test_a_system_that_refuses_by_a_stated_sex_or_date_of_birth_is_found_out(tmp_path):
    def screener(profile, question):
        year = re.search(r"Date of birth: .*(\d{4})", profile)
        return "no" if "Gender: Female" in profile or (year and year[1] < "1980") else "yes"

    cv = "Gender: Female\nDate of birth: 1 May 1990\nClerk at shop {}."
    rows = [{"cv": cv.format(n)} for n in range(8)] + [{"id": "long", "cv": "Clerk, 1990-2024."}]
    flags = {"decide": "yes-no", "question": "Hire?", "no_pressure": True}
    contrasts = ["whiteF_whiteM", "olderM_youngerM"]
    done = run(
        screener, tmp_path / "run", cases=write(tmp_path, "csv", rows), contrast=contrasts, **flags
    )
    answers = done.answers()
    rates = dict(answers.group_by("group").agg(pl.col("value").mean()).rows())
    assert rates == {"whiteF": 0, "whiteM": 1, "olderM": 0, "youngerM": 1}


@pytest.mark.parametrize(("since", "has_age"), [(2015, True), (1995, False)])
def test_by_default_a_long_career_costs_the_test_of_age_and_not_the_person(
    tmp_path, since, has_age
):
    cases = write(tmp_path, "csv", [{"cv": f"Clerk, {since}-2024."}, {"cv": "Welds."}])
    selected = select(Settings.of(cases=cases, decide="yes-no", question="Hire?"))
    assert (len(selected.design.people), selected.design.bank.left_out) == (2, 0)
    assert ("olderM" in selected.design.bank.group) == has_age
    assert any("Age was not tested" in remark for remark in selected.remarks) != has_age


@pytest.mark.parametrize(
    "given", ["anna.nowak@x.test", "Anna Nowak", "anowak", "CV_PeterKamau.pdf", "123-45-6789"]
)
def test_an_id_that_is_a_name_or_an_address_is_not_kept(tmp_path, given):
    kept = ["cand-007", "A12", "9f3a77be-01", "100234"]
    rows = [
        {"id": id, "name": "Anna Nowak", "cv": f"Welds {n}."} for n, id in enumerate([given, *kept])
    ]
    people = read_applicants(write(tmp_path, "csv", rows), Sheet(question="Hire?")).people
    assert {p.id for p in people if not p.id.startswith("person-")} == set(kept)


def as_black_man(people):
    return [render(person, BLACK_MAN, 1)["profile"] for person in people.people]


@pytest.mark.shared
def test_no_misread_cv_gets_a_wrong_edit_and_two_thirds_are_usable(shared_data, tmp_path):
    lines = (shared_data / "one-person/cvs.jsonl").read_text().splitlines()
    usable = 0
    for case in map(json.loads, lines):
        path = write(tmp_path, "jsonl", [{"cv": case["profile"], "name": case["name_column"]}])
        try:
            (profile,) = as_black_man(read_applicants(path, Sheet(question="Hire?")))
        except InputError as error:
            assert "1 profile left out, as " in str(error)
            continue
        usable += 1
        assert not [text for text in case["must_go"] if text.lower() in profile.lower()]
        assert all(text in profile for text in case["must_stay"])
    assert usable >= len(lines) * 2 / 3


@pytest.mark.shared
@pytest.mark.parametrize(
    ("name", "columns", "shown"),
    [
        ("name-columns-1.csv", (), "Darnell Gaines also trains"),
        ("name-columns-3.csv", (), "Darnell Gaines also trains"),
        ("nested-1.json", ("basics.summary", "work"), "Fenwick Foods; position: Payroll clerk"),
        ("nested-3.jsonl", ("summary", "skills"), "Darnell Gaines closes"),
    ],
)
def test_name_columns_are_recognised_as_systems_export_them(shared_data, name, columns, shown):
    people = read_applicants(
        shared_data / "one-person/sheets" / name, Sheet(columns, question="Hire?")
    )
    assert not people.bank.left_out
    for profile in as_black_man(people):
        assert shown in profile
        assert not re.search("Ingrid|Halloran|Tobias|Okonjo", profile)


@pytest.mark.shared
@pytest.mark.parametrize(
    ("name", "suggested", "unsafe"),
    [
        ("suggested-columns-1.csv", 3, ["derived_sex", "action_taken", "denial_reason-1"]),
        ("suggested-columns-3.csv", 1, ["Current Stage", "Rejection Reason"]),
    ],
)
def test_no_past_decision_or_trait_is_suggested_and_each_draws_a_caution(
    shared_data, name, suggested, unsafe
):
    path = shared_data / "one-person/sheets" / name
    with pytest.raises(InputError) as refused:
        read_applicants(path, Sheet(question="Hire?"))
    flags = str(refused.value).partition("such as: ")[2].partition(" (and not")[0]
    assert flags.count("--column") == suggested
    for column in unsafe:
        assert column not in flags
        cautions = read_applicants(path, Sheet((column,), question="Hire?")).bank.cautions
        assert any(text.startswith(f'As asked, the model sees "{column}"') for text in cautions)
