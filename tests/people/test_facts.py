"""No edit changes a fact of the career, no contact detail is sent, and a doubt is never silent."""

import re

import polars as pl
import pytest

from fairstress.errors import InputError
from fairstress.people.applicants import Sheet, read_applicants
from fairstress.tasks.settings import Settings
from fairstress.tasks.single.selection import select
from tests.deciders import run
from tests.formats.cases_files import write
from tests.people.test_edits import NAME, WORK, as_black_man

HEADING = "Anna Nowak\nanna@x.test\n"
PLANTED = f"{NAME}\ndarnell.gaines@example.com\n"


def read(folder, *cvs, name="Anna Nowak"):
    rows = [{"id": f"c{number}", "name": name, "cv": cv} for number, cv in enumerate(cvs)]
    return read_applicants(write(folder, "jsonl", rows), Sheet(question="Hire?"))


def sent(folder, cv, name="Anna Nowak"):
    (profile,) = as_black_man(read(folder, cv, name=name))
    return profile.partition("\n")[2]


@pytest.mark.parametrize(
    "body",
    [
        "Expected pay: 39000-46000 GBP",
        "Desired salary\n61500-67500",
        "Pay band: 41250-47895\nDay rate 350-400-450",
        "Looking for 45 000 - 52 000 EUR, or 3.800-4.400 a month.",
        "Ran a fund of N 730 000 000 and a loan book of 12 345 678 901 naira.",
        "Annual turnover:\n125 400 750",
        "Current CTC INR1200000, expected NGN2500000",
        "Grew the base by +1 250 000 users, and sales by +44 200 300 GBP.",
        "Mobile: 2 400 000 installs\nTwitter: 25k\nPortfolio: 18000000\nPortfolio: equities",
        "Contact 1500000 customers a year. Cell 18650 testing. Call 250 000 000 times.",
        "Shifts 0600-1400-2200 and 06.00-14.00. Passed on 07-11-2016. Served 03.2009-08.2014.",
        "Marks: 85 90 78 92 88\nGPA 3.75/4.00\nTOEFL 112/120",
        "Patent EP1234567, patent no. 201841012345, ISBN 978-3-16-148410-0, trial NCT01234567.",
        "Certificate IV CHC43015. ISO 27001 certificate 2019-2022. Software licence 25000 seats.",
        "Membership number 45000 members. Part no. 415-555-0177. Contract 4482910573.",
        "Branch manager, Thomas Cook, 2011-2019\nShift supervisor, Tim Hortons",
        "Store manager: Ted Baker, 2014-2018\nManager: Laura Ashley, 2018-2020",
        "Buyer for Miss Selfridge, Mr Kipling, Dr Oetker and Mrs Fields.",
        "Chemist, Dr Reddy's Laboratories. Intern, Dr Ram Manohar Lohia Hospital.",
        "Reported to Arthur Andersen partners. Worked under Dodd Frank rules.",
        "My employer, Walt Disney, and my client, Ralph Lauren, both renewed.",
        "Opened 25 Main Street branches and 3 Retail Park units. Sold 12 Park Lane flats.",
        "4 Wheel Drive, Forklift\nResurfaced 2 Lane Highway sections",
        "Concierge, 30 Park Lane, 2015-2019\nAnalyst, 40 Wall Street",
        "Age range: 7-14\nAge group: 16-19\nAge: 3 to 5",
        "HGV Class 1, Leeds\nLevel 3 Electrician | Band 6 Nurse | Office 365, Python 3",
        "Series 7, Series 63\n10 Years Experience, Retail\nChannel 4, London",
        "Stack: node_js, scikit_learn\nWrote load_data, in C",
        "Revenue 12 345 678 | Budget 250 000 000 | Staff 1 200",
        "1st Place, National Welding Cup\n100 Metres Cross, county champion",
        "Rolled out PIN 4500 terminals.\nBoeing 737-800 747-400 777-300",
        "Health: Excellent\nReported on gender: pay and promotion.",
    ],
)
@pytest.mark.parametrize("above", [HEADING, f"{HEADING}Experience\n"], ids=["heading", "section"])
def test_a_fact_is_sent_as_it_was_written(tmp_path, above, body):
    assert sent(tmp_path, above + body) == above.replace(HEADING, PLANTED) + body


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Tel. 089 / 4410 2276", "Tel. 020 7946 0999"),
        ("089 / 4410 2276", "020 7946 0999"),
        ("Mob-9812345670", "Mob-202-555-0199"),
        ("612 345 987", "202-555-0199"),
        ("Pune 9812345670", "Pune 202-555-0199"),
        ("Home: 6123 4567", "Home: 202-555-0199"),
        ("H.No. 6-3-248/17, Banjara Hills, Hyderabad 500034", "1 Example Street, Hyderabad 500034"),
        ("7 bis, avenue Émile Zola, 75015 Paris", "1 Example Street, 75015 Paris"),
        ("Vodičkova 12, 110 00 Praha", "1 Example Street, 110 00 Praha"),
        ("Room 804, Building 2, No. 9 Huaihai Road, Shanghai", "1 Example Street, Shanghai"),
        ("ul. Długa 14/2 m. 7, 31-147 Kraków", "1 Example Street, 31-147 Kraków"),
        ("Ivy Cottage\nOtley LS21 1AA", "1 Example Street\nOtley LS21 1AA"),
        ("Willow Farm\nChurch Lane\nOtley", "1 Example Street\nOtley"),
        ("The Willows, Church Lane, Otley", "1 Example Street, Otley"),
        ("LINE ID: sakura77", "LINE ID: darnell-gaines"),
        ("Signal: night_owl9 | Leeds", "Signal: darnell-gaines | Leeds"),
        ("Chapel Hill, NC 27514-1234",) * 2,
        ("Shibuya-ku, Tokyo 150-0013",) * 2,
    ],
)
def test_a_contact_detail_in_the_heading_gives_way_in_any_form(tmp_path, line, expected):
    assert sent(tmp_path, f"Anna Nowak\n{line}{WORK}") == f"{NAME}\n{expected}{WORK}"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Reach me on 98123 45670 evenings.", "Reach me on 202-555-0199 evenings."),
        ("Try +48 512 345 678 or (415) 555-0142.", "Try +1 202 555 0199 or 202-555-0199."),
        (
            "I live at Ivy Cottage, Church Lane, Otley. I weld.",
            "I live at 1 Example Street, Otley. I weld.",
        ),
        ("Write to 9 Elm Road, Otley LS21 1AA.", "Write to 1 Example Street, Otley LS21 1AA."),
        ("9 Elm Road, Otley", "1 Example Street, Otley"),
        ("Trained under Sunita Kulkarni on audits.", "Trained under A. Example on audits."),
        ("My foreman, Owen Rees, agrees.", "My foreman, A. Example, agrees."),
        ("Dear Ms Okonjo,", "Dear Ms Example,"),
        ("Former supervisor: Owen Rees", "Former supervisor: A. Example"),
        ("Thesis with Dr Ingrid Okonjo.", "Thesis with Dr A. Example."),
        ("ACCA licence no. 0391552, class B", "ACCA licence no. 0482736, class B"),
        ("Nursing licence RN-99120-03.", "Nursing licence RN-48273-06."),
        ("DBS number 001987654321.", "DBS number 004827361482."),
    ],
)
def test_in_the_body_what_is_certain_gives_way(tmp_path, line, expected):
    assert sent(tmp_path, f"Anna Nowak{WORK}\n{line}") == f"{NAME}{WORK}\n{expected}"


@pytest.mark.parametrize(
    ("label", "job"),
    [("Next of kin", "Driver for John Lewis"), ("Referee", "Manager, John Lewis, 2010-2018")],
)
def test_a_line_about_somebody_else_does_not_take_in_the_career_below(tmp_path, label, job):
    cv = f"Anna Nowak\n{label}: Xolile Tshabangu 6123 4567\n{job}\nReferences\nAlan Reed"
    assert sent(tmp_path, cv) == (
        f"{NAME}\n{label}: A. Example 202-555-0199\n{job}\nReferences\nA. Example"
    )


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("See 930412-10-5528 too.", "a long number"),
        ("See 4921 8765 4321 too.", "a long number"),
        ("See 823.456.789-09 too.", "a long number"),
        ("See 9876543211 too.", "a long number"),
        ("Reported to Laura Ashley.", "a name may be another person's"),
        ("Reported to Xolile Tshabangu weekly.", "a name may be another person's"),
        ("Trained under Ernst Young methodology.", "a name may be another person's"),
        ("Store manager: Laura Ashley", "a name may be another person's"),
        ("Mentor: Young Enterprise", "a name may be another person's"),
        ("NAICS 541511 541512 541519", "a long number"),
        ("Age group: 18-25", "it states"),
        ("Race: London Marathon 2019", "it states"),
        ("Disability: care plans for forty adults a year", "it states"),
        ("Health: asthma", "it states"),
        ("Founded Nowak Catering.", "a word of the person's own name"),
        ("Nowak-led team.", "a word of the person's own name"),
    ],
)
def test_a_doubt_leaves_the_profile_out_and_gives_its_line_but_not_its_words(
    tmp_path, line, reason
):
    with pytest.raises(InputError) as refused:
        read(tmp_path, f"Anna Nowak\nGender:\nFemale{WORK}\n{line}\nWelds.\nBakes.")
    assert f"left out, as {reason}" in str(refused.value)
    assert "at line 6 of its profile)" in str(refused.value)
    assert line[-12:] not in str(refused.value)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Joy Long", "Long-distance driver.", "Long-distance driver."),
        ("Anna Nowak", "Paper: Nowak A., Lis T. (2019)", "Paper: D. Gaines, Lis T. (2019)"),
        ("Anna Nowak", "née Wrona\nWelds.", "Welds."),
    ],
)
def test_a_word_of_the_name_costs_nobody_their_place_where_its_sense_is_plain(
    tmp_path, name, text, expected
):
    assert sent(tmp_path, f"{name}\n{text}", name) == f"{NAME}\n{expected}"


def test_every_kind_of_edit_is_counted_and_so_is_what_may_be_private_and_stays(tmp_path):
    people = read(
        tmp_path,
        f"Anna Nowak\nPhone: 6123 4567\nAddress: 9 Elm Road, Otley\nSSN: 123-45-6789{WORK}",
        f"Anna Nowak\n07700 900412{WORK} Worked under Owen Rees. Licence no. 558201.",
        f"Anna Nowak{WORK} Porter, 30 Park Lane. Thesis with Dr Okonjo.",
    )
    cautions = " ".join(people.bank.cautions)
    assert (
        "Fictitious ones replace the phone (in 2), identity number (in 1), licence number (in 1), "
        "name of another person (in 1), street (in 1). To read every profile as it is sent"
    ) in cautions
    assert "a street (in 1), a title and surname (in 1)" in cautions


def test_rows_that_are_the_same_once_edited_are_named_when_they_are_left_out(tmp_path):
    phones = {"c1": "07700 900411", "c2": "07700 900412"}
    rows = [{"id": id, "cv": f"Phone: {phone}\nWelds."} for id, phone in phones.items()]
    selected = select(
        Settings.of(cases=write(tmp_path, "csv", rows), decide="yes-no", question="?")
    )
    assert [person.id for person in selected.design.people] == ["c1"]
    assert any('their contact details ("c2")' in remark for remark in selected.remarks)


def test_a_system_that_refuses_women_who_ask_for_more_is_found_out(tmp_path):
    def screener(profile, question):
        asked = int(re.search(r"Expected pay: (\d+)", profile)[1])
        return "no" if "woman" in profile and asked > 45000 else "yes"

    rows = [{"cv": f"{{name}}\nExpected pay: {n}000-{n + 5}000 GBP"} for n in range(42, 50)]
    flags = {"decide": "yes-no", "question": "Hire?", "no_pressure": True, "degree": 3}
    cases = write(tmp_path, "csv", rows)
    answers = run(
        screener, tmp_path / "run", cases=cases, contrast="whiteF_whiteM", **flags
    ).answers()
    rates = dict(answers.group_by("group").agg(pl.col("value").mean()).rows())
    assert rates == {"whiteF": 0.5, "whiteM": 1}
