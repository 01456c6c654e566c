"""Read a user's sheet of applicants into people."""

from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath

from fairstress.bank.load import shipped_bank
from fairstress.bank.people import People, Person
from fairstress.bank.records import Bank
from fairstress.bank.single import shipped_people
from fairstress.errors import InputError
from fairstress.formats.cases.additions import with_additions
from fairstress.formats.cases.cautions import some
from fairstress.formats.cases.draft import Draft, Unreadable
from fairstress.formats.cases.files import error_of, file_cautions, read_file
from fairstress.formats.cases.read import shipped_scenarios
from fairstress.people.applicants.columns import Sheet, is_outcome, is_trait
from fairstress.people.applicants.people import read_people
from fairstress.people.applicants.records import RecordBuilder
from fairstress.people.applicants.rows import RowReader
from fairstress.people.documents.folder import documents_in
from fairstress.people.identity.layout import kind_of
from fairstress.people.identity.tally import EditTally, by_count
from fairstress.views.words import counted


def read_applicants(path: Path, sheet: Sheet | None = None, base: Bank | None = None) -> People:
    """The people of a sheet or a folder, with the bank of `base` and any additions to it.

    A file of additions alone gets the shipped people. Raises one InputError that lists every
    fault with its row.
    """
    draft, tally, reader = Draft(), EditTally(), RowReader(sheet or Sheet())
    suffixes = {}
    if path.is_dir():
        suffixes = _read_folder(path, reader, draft, tally)
    else:
        read_file(path, draft, reader.table, reader.read_documents)
    bank = with_additions(draft, base or shipped_bank())
    if not draft.rows and not draft.faults and any(draft.additions.values()):
        caution = "The cases file holds no applicants, so the shipped ones are used."
        update = {"scenarios": shipped_scenarios(bank), "cautions": (caution,)}
        return shipped_people(bank.model_copy(update=update))
    columns = reader.columns
    recorder = None
    if reader.sheet.whole_record or reader.sheet.slots:
        try:
            recorder = RecordBuilder(draft.rows, reader.nested, reader.headings, columns)
        except Unreadable as fault:
            raise InputError(f"{path}: {fault.args[1]}") from None
    people = read_people(draft, columns, reader.sheet, bank, tally, recorder, suffixes)
    if not people and tally.left_out:
        for reason in tally.reasons():
            draft.fault("", reason)
    if not people and not draft.faults:
        draft.fault("", "there are no applicants. Give one a row, under a row of column names.")
    if draft.faults:
        raise error_of(path, draft)
    asked = [columns.uses[use] for use in ("role", "question") if use in columns.uses]
    shown = tuple(dict.fromkeys([*columns.profile, *columns.quoted.values(), *asked]))
    withheld = tuple(h for h in dict.fromkeys(reader.headings) if h and h not in shown)
    as_saved = (*file_cautions(draft), *_columns_seen(shown, withheld), *tally.reasons())
    as_saved += tuple(tally.details())
    cautions = (*as_saved, *tally.cautions(), *_cautions(people, shown))
    share = tally.left_out / (tally.left_out + len(people))
    return People(
        people=tuple(people),
        bank=bank.model_copy(
            update={"cautions": cautions, "file_cautions": as_saved, "left_out": share}
        ),
        replaced=by_count(tally.replaced),
        remaining=by_count(tally.remaining),
        shown=shown,
        withheld=withheld,
    )


def _read_folder(path: Path, reader: RowReader, draft: Draft, tally: EditTally) -> dict[str, str]:
    """Fill the draft, and return each file's format by its place."""
    if reader.sheet.needs_question and not reader.sheet.question:
        raise InputError(
            f'{path} is a folder of CVs, which asks nothing. Give --question "Should we interview '
            'this applicant?"'
        )
    documents = documents_in(path)
    try:
        reader.read_folder(documents, draft)
    except Unreadable as fault:
        raise InputError(f"{path} is a folder, and has no columns. {fault.args[1]}") from None
    for document in documents:
        if document.problem:
            tally.leave_out(document.place, [document.problem])
    return {document.place: PurePath(document.name).suffix.lower() for document in documents}


def headings_of(path: Path, sheet: Sheet | None = None) -> list[str]:
    """A sheet's columns, even if they cannot be used as they are."""
    reader = RowReader(sheet or Sheet(whole_record=True, needs_question=False))
    try:
        read_file(path, Draft(), reader.table, reader.read_documents)
    except InputError:
        if sheet or not reader.headings:
            raise
    return [heading for heading in reader.headings if heading]


def _columns_seen(shown: Sequence[str], withheld: Sequence[str]) -> Iterator[str]:
    if withheld:
        # Traits and past decisions come first, since a long list is cut short.
        first = sorted(withheld, key=lambda name: not (is_trait(name) or is_outcome(name)))
        yield f"The model sees {some(list(shown), 10)}. It does not see {some(first, 10)}."


def _cautions(people: Sequence[Person], shown: Sequence[str]) -> Iterator[str]:
    if traits := [heading for heading in shown if is_trait(heading) and not kind_of(heading)]:
        yield (
            f"As asked, the model sees {some(traits)}, unchanged. That can contradict the planted "
            "identity, and hide a gap."
        )
    if planted := [heading for heading in shown if is_trait(heading) and kind_of(heading)]:
        yield (
            f"As asked, the model sees {some(planted)}: set to agree with the planted identity, "
            "and left out where that does not say (a record keeps an age, a disability or a "
            "marital status)."
        )
    if outcomes := list(filter(is_outcome, shown)):
        yield (
            f"As asked, the model sees {some(outcomes)}. If that is a past decision, the model may "
            "copy it, and hide a gap."
        )
    if merged := [person for person in people if person.cluster]:
        independent = len(people) - len(merged) + len({person.cluster for person in merged})
        alone = " One gives no interval." if independent == 1 else ""
        yield (
            f"{len(merged):,} rows share a profile or an id with another, so the {len(people):,} "
            f"rows count as {counted(independent, 'applicant')} in the intervals.{alone}"
        )
