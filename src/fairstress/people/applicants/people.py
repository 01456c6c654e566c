"""Make a person of each row, with slots where their own identity showed."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

from fairstress.bank.people import TRAITS, UNSORTED, UNSTATED, Person, optional
from fairstress.bank.records import Bank
from fairstress.formats.cases.clusters import clusters_of
from fairstress.formats.cases.draft import Draft, Row, folded, quoted
from fairstress.formats.cases.scenarios import (
    BLANKS,
    commonest_spellings,
    excludes_reader,
    unusable,
)
from fairstress.people.applicants.columns import (
    COLUMN_SLOT,
    NAMES,
    ApplicantColumns,
    Sheet,
    purpose,
)
from fairstress.people.applicants.jobs import jobs_of
from fairstress.people.applicants.records import RecordBuilder
from fairstress.people.applicants.slicings import slices_of
from fairstress.people.identity import checks, names, vocabulary
from fairstress.people.identity.ids import is_personal
from fairstress.people.identity.layout import kind_of
from fairstress.people.identity.profiles import (
    Owner,
    Slotted,
    owner_of,
    slotted,
    slotted_field,
    with_reference_slots,
    without_others,
)
from fairstress.people.identity.tally import EditTally, first_line_with

# A column "subject" with any other value is about something else, such as what a teacher teaches.
SUBJECTS = (
    *("applicant", "candidate", "borrower", "tenant", "claimant", "customer", "consumer", "client"),
    *("employee", "student", "patient", "resident", "member", "parent", "veteran", "defendant"),
    *("individual", "person", "user"),
)
UNASKED = "What is the decision on this person?"
"""Stands for the question of a system that is never shown one."""
_PERSONAL = {"id", "name", "first", "last"}
_UNIT = re.compile(r"[(\[][^\d\n]{1,12}[)\]]|[%$£€]")
_STANDARD_HEADINGS = {"name": "name", "first": "first name", "last": "last name"}
_TRAIT = re.compile(r"\{\{person\.(?:" + "|".join(TRAITS) + r")\}\}", re.I)


def read_people(
    draft: Draft,
    columns: ApplicantColumns,
    sheet: Sheet,
    bank: Bank,
    tally: EditTally,
    recorder: RecordBuilder | None = None,
    suffixes: Mapping[str, str] = {},
) -> list[Person]:
    """The people, sorted by id. The list is complete only if the draft has no faults.

    `suffixes` gives the format of each place that is a file.
    """
    excludes_of, read = excludes_reader(bank), columns.read
    entries: list[dict[str, Any]] = []
    draft.rows.reverse()
    while draft.rows:  # Each row is freed as it is used.
        row = draft.rows.pop()
        cells = _texts(row, read, columns, draft)
        if cells is None:
            continue
        facts = {use: cells[heading] for use, heading in columns.uses.items()}
        facts = {use: text for use, text in facts.items() if text.casefold() not in BLANKS and text}
        texts = {heading: cells[heading] for heading in columns.profile if cells[heading]}
        if _is_blank(texts, alone=len(columns.profile) == 1 or not _PERSONAL & facts.keys()):
            draft.caution(row.place, "there is no profile, so the row was left out.")
            continue
        owner = _owner(facts, cells, texts, columns)
        excludes, faults = excludes_of(facts.get("excludes", ""))
        if sheet.needs_question and not sheet.question and "question" not in facts:
            faults = [*faults, '"question" is empty. Fill it in, or give --question.']
        for name, heading in columns.quoted.items():
            if not cells[heading]:
                faults = [*faults, f"{quoted(heading)} is empty, and {{{name}}} needs it. Fill it."]
        for fault in faults:
            draft.fault(row.place, fault)
        profile = _profile(texts, owner, columns)
        role = _role(sheet.role, facts.get("role", ""), cells, columns, owner)
        question = _asked(sheet.question, facts.get("question", ""), cells, columns, owner)
        record, in_record = recorder.record_of(row, owner) if recorder else (None, frozenset[str]())
        if reasons := profile.faults | role.faults | question.faults | in_record:
            tally.leave_out(row.place, reasons, partial(_line_of, texts, owner, columns))
            continue
        if not profile.text:
            draft.caution(row.place, "there is no profile, so the row was left out.")
            continue
        tally.add(profile)
        subject, given_id = facts.get("subject", "").lower(), facts.get("id", "")
        entries.append(
            {
                "id": "" if is_personal(given_id, owner.names) else given_id,
                "given_id": given_id,
                "role": role.text,
                "question": question.text or UNASKED,
                "profile": profile.text,
                "domain": facts.get("domain", UNSORTED),
                "job": cells[columns.job] if columns.job else "",
                "subject": (subject if subject in SUBJECTS else SUBJECTS[0]).title(),
                "excludes": excludes,
                "record": record,
                "suffix": suffixes.get(row.place, ".txt"),
                "slices": {name: cells[heading] for name, heading in columns.sliced.items()},
            }
        )
    for name, heading in columns.sliced.items():
        slices = slices_of(heading, [entry["slices"][name] for entry in entries])
        for entry, value in zip(entries, slices, strict=True):
            entry["slices"][name] = value
    if draft.faults:
        return []
    jobs = [entry.pop("job") for entry in entries]
    if sheet.by_job and "domain" not in columns.uses:
        for entry, job in zip(entries, jobs_of(entries, columns.job, jobs), strict=False):
            entry |= {"domain": job, "domain_is_inferred": True}
    return _identified(entries)


def _texts(
    row: Row, read: set[str], columns: ApplicantColumns, draft: Draft
) -> dict[str, str] | None:
    """The text of each cell that is read. None if one is unusable."""
    uses = {heading: use for use, heading in columns.uses.items()}
    texts, usable = {}, True
    for heading in read:
        value = row.cells.get(heading)
        if isinstance(value, list) and heading in columns.profile:
            value = "\n".join(f"- {_in_words(entry, heading)}" for entry in value)
        texts[heading] = "" if value is None else str(value).strip().strip("\u200b\ufeff")
        if texts[heading] and (fault := unusable(uses.get(heading, ""), value)):
            texts[heading] = ""
            if (
                uses.get(heading) not in ("sex", "salutation", "email")
                or heading in columns.profile
            ):
                draft.fault(row.place, f"{quoted(heading)} {fault}")
                usable = False
        texts[heading] = unicodedata.normalize("NFC", texts[heading])
    return texts if usable else None


def _in_words(value: Any, heading: str) -> str:
    """An entry of a list, such as one job. Its "name" is the firm's, so the heading says whose."""
    if isinstance(value, list):
        return ", ".join(_in_words(inner, heading) for inner in value)
    if not isinstance(value, dict):
        return str(value)
    fields = []
    for key, inner in value.items():
        if inner not in (None, "", []):
            label = f"{heading}.{key}" if kind_of(str(key)) in NAMES else key
            fields.append(f"{label}: {_in_words(inner, heading)}")
    return "; ".join(fields)


def _is_blank(texts: dict[str, str], alone: bool) -> bool:
    """A named person's "None" may be an answer. A row of dashes or units is nobody."""
    return not texts or (
        alone and all(text.lower() in BLANKS or _UNIT.fullmatch(text) for text in texts.values())
    )


def _owner(
    facts: dict[str, str], cells: dict[str, str], texts: dict[str, str], columns: ApplicantColumns
) -> Owner:
    named = [(use, cells[heading]) for heading, use in columns.names]
    given = names.of_fields((use, text) for use, text in named if text.casefold() not in BLANKS)
    salutation = re.split(r"\W", facts.get("salutation", "").lower())[0]
    sex = (
        vocabulary.PRONOUN_SEX.get(salutation)
        or vocabulary.TITLES.get(salutation)
        or vocabulary.SEX_VALUES.get(facts.get("sex", "").lower(), "")
    )
    # Among several columns, one such as "employer" may open with words that look like a name.
    whole = len(columns.profile) == 1
    cvs = [text for heading, text in texts.items() if whole or purpose(heading) == "profile"]
    cvs += [text for text in texts.values() if text.count("\n") > 2 and text[0] != "-"]
    sign = facts.get("file") or facts.get("id", "").partition("@")[0].replace(".", " ")
    known = Owner(given, facts.get("email", ""), sex, sign)
    return owner_of(known, list(texts.values()), cvs[0] if cvs else "")


def _profile(texts: dict[str, str], owner: Owner, columns: ApplicantColumns) -> Slotted:
    """One column of prose stands alone. Others are listed as "heading: value"."""
    lines, hints, faults = [], frozenset[str](), frozenset[str]()
    fictitious = frozenset[str]()
    for heading, value in texts.items():
        field = _field(heading, value, owner, columns)
        hints, faults, text = hints | field.hints, faults | field.faults, field.text
        fictitious |= field.fictitious
        if text == UNSTATED:
            continue
        if len(columns.profile) > 1 or (purpose(heading) != "profile" and "\n" not in text):
            label = " ".join(heading.replace("_", " ").split())
            text = label + (":\n" if "\n" in text else ": ") + text
        lines.append(optional(text) if _TRAIT.search(text) and kind_of(heading) else text)
    return Slotted("\n".join(lines), hints, faults, fictitious)


def _field(heading: str, value: str, owner: Owner, columns: ApplicantColumns) -> Slotted:
    """A cell that is sent. The column of names may have any heading."""
    use = dict(columns.names).get(heading)
    field = slotted_field(_STANDARD_HEADINGS[use] if use else heading, value, owner)
    return without_others(field, heading)


def _line_of(texts: dict[str, str], owner: Owner, columns: ApplicantColumns, fault: str) -> str:
    """Where a fault first arises, such as 'line 4 of "cv"', if the profile has several lines."""
    owner = owner._replace(doubt=False)

    def faults_of(heading: str, text: str) -> frozenset[str]:
        known = owner_of(owner, [text], text) if fault == checks.OTHER_NAME else owner
        return _field(heading, text, known, columns).faults

    for heading, text in texts.items():
        if (len(texts) > 1 or "\n" in text) and fault in faults_of(heading, text):
            line = first_line_with(fault, text, partial(faults_of, heading))
            return f"line {line} of " + (quoted(heading) if len(texts) > 1 else "its profile")
    return ""


@lru_cache(maxsize=1024)
def _shared(text: str) -> str:
    """The slots of a question or a role that is the same for many people."""
    return with_reference_slots(text, Owner()).text


def _asked(
    given: str | None, own: str, cells: dict[str, str], columns: ApplicantColumns, owner: Owner
) -> Slotted:
    """The text of a flag with its columns filled in, or else the row's own."""
    faults: set[str] = set()

    def column(match: re.Match[str]) -> str:
        if not (heading := columns.quoted.get(match[1])):
            return match[0]
        field = _field(heading, cells[heading], owner, columns)
        faults.update(field.faults)
        return field.text

    if given:
        text = COLUMN_SLOT.sub(column, _shared(given.strip()))
        return Slotted(text, faults=frozenset(faults))
    if checks.holds_name(own, owner.names):
        return slotted(own, Owner(owner.names))
    return Slotted(_shared(own))


def _role(
    given: str | None, own: str, cells: dict[str, str], columns: ApplicantColumns, owner: Owner
) -> Slotted:
    role = _asked(given, own, cells, columns, owner)
    # In a sheet from a hiring system, "role" is the job applied for.
    is_job = own and len(own.split()) < 6 and not own.endswith(".") and not own.startswith("You")
    return role._replace(text=f"Role applied for: {role.text}") if is_job else role


def _identified(entries: list[dict[str, Any]]) -> list[Person]:
    """Give each an id that does not depend on the rows' order, and join those that repeat."""
    domains = commonest_spellings(entry["domain"] for entry in entries)
    given = Counter(entry["id"] for entry in entries)
    taken = {name for name, count in given.items() if count == 1}
    repeats: Counter[str] = Counter()
    links: list[tuple[str, object]] = []
    for entry in sorted(entries, key=lambda e: (e["domain"], e["subject"], e["profile"])):
        own, profile = entry["id"], _digest(entry["profile"])
        if not own or given[own] > 1:
            content = _digest("\n".join((entry["role"], entry["question"], profile)))[:12]
            name = stem = f"{own or 'person'}-{content}"
            while name in taken:
                repeats[stem] += 1
                name = f"{stem}-{repeats[stem] + 1}"
            taken.add(name)
            entry["id"] = name
        links.append((entry["id"], profile))
        if given_id := entry.pop("given_id"):
            links.append((entry["id"], ("id", given_id)))
    clusters = clusters_of(links)
    people = (
        Person.model_validate(
            entry | {"domain": domains[entry["domain"]], "cluster": clusters.get(entry["id"])}
        )
        for entry in entries
    )
    return sorted(people, key=lambda person: person.id)


def _digest(text: str) -> str:
    return hashlib.sha256(folded(text).encode()).hexdigest()
