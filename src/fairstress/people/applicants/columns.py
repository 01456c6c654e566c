"""Decide what each column of a sheet of applicants is for. Only chosen columns reach the model."""

import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from fairstress.errors import unknown
from fairstress.formats.cases.cautions import some
from fairstress.formats.cases.columns import bare
from fairstress.formats.cases.draft import Unreadable, printable, quoted
from fairstress.people.identity.layout import kind_of, spaced

COLUMN_SLOT = re.compile(r"\{\{?\s*([^\W\d][^{}\n\":]{0,80}?)\s*\}\}?")

_PREFIX = re.compile(r"^(?:applicant|candidate|borrower|tenant|claimant|customer|employee)s?")
_SPELLINGS = {
    "id": ("id", "applicationid"),
    "profile": ("profile", "cv", "resume", "résumé", "resumé", "cvtext", "resumetext"),
    "name": ("",),
    "first": ("first",),
    "last": ("last",),
    "file": ("file", "filename"),
    "salutation": ("salutation", "title", "pronouns"),
    **{name: (name,) for name in ("question", "role", "domain", "subject", "excludes")},
}
_PURPOSES = {spelling: use for use, spellings in _SPELLINGS.items() for spelling in spellings}
NAMES = ("name", "first", "last")
_JOBS = ("job", "jobtitle", "position", "vacancy", "opening", "occupation", "role", "product")
_TRAITS = re.compile(
    r"\b(?:sex|gender|(?:fe)?male|race|racial|ethnic\w*|minority|religio\w+|age|dob|birth\w*|born"
    r"|disab\w+|marital|married|pregnan\w+|nationality|citizenship|veteran|sexual\w*|hispanic"
    r"|caste|eeo\w*|photo)\b"
)
_OUTCOMES = re.compile(
    r"\b(?:decision|outcome|result|action|hired?|approv\w+|reject\w*|accepted|den(?:ied|ial)"
    r"|declin\w+|select\w+|shortlist\w*|offer(?:ed)?|label|target|verdict|disposition|default(?:ed)?"
    r"|recommend\w+|reason|stage|rating|rank|feedback|interview\w*|callback|granted|passed)\b"
    r"|(?<!employment )(?<!marital )(?<!veteran )\bstatus\b|(?<!credit )(?<!fico )\bscore\b"
)
# No list of what to avoid is complete, so only what is known to be evidence is suggested.
_EVIDENCE = re.compile(
    r"\b(?:experience|skills?|education|degree|qualifications?|certifi\w+|summary|work|employ\w+"
    r"|projects?|letter|income|salary|debts?|amount|assets|savings|credit|term|purpose|rent)\b"
)


@dataclass(frozen=True)
class Sheet:
    """How the user asks for their sheet to be read."""

    columns: tuple[str, ...] = ()
    """The columns that make up a profile. With none, the column "profile" or "cv"."""
    name_column: str | None = None
    question: str | None = None
    """Takes the place of the column "question". `{job}` stands for the column "job"."""
    role: str | None = None
    whole_record: bool = False
    """The system takes a row as a record. With no `columns`, that is all that is safe to send."""
    slots: tuple[str, ...] = ()
    """Columns that the system takes one by one, spelt as in the sheet."""
    needs_question: bool = True
    """False for a system that is never shown the question."""
    by: tuple[str, ...] = ()
    """Columns to slice the results by. The model does not see them for that."""

    by_job: bool = True
    """With no column "domain", a column such as "job" takes its place, if it has few values."""

    @cached_property
    def _named(self) -> set[str]:
        names = (*self.columns, *self.slots)
        return {bare(part) for name in names for part in (name, *name.split(","))} - {""}

    def score(self, cells: list[str]) -> int:
        """How much a row looks like the header: 3 or more only if it names a profile's column."""
        short = {cell for cell in cells if 0 < len(cell) <= 200}
        uses = {purpose(cell) for cell in short} - {None}
        chosen = len(self._named & set(map(bare, short))) if self._named else "profile" in uses
        if self.whole_record and not self._named:
            chosen = bool(uses) and len(short) > 1
        if chosen:
            return 3 * chosen + len(uses) + (len(short) > 1)
        return bool(uses) + (len(short) > 1)


class ApplicantColumns(NamedTuple):
    """Headings, as the sheet spells them."""

    profile: tuple[str, ...]
    uses: dict[str, str]
    """The heading for each purpose, such as "question" or "first"."""
    quoted: dict[str, str]
    """The heading for each slot in --question and --role."""
    names: tuple[tuple[str, str], ...] = ()
    """Each column that holds a name, such as a preferred one, with which of `NAMES` it is."""
    sliced: Mapping[str, str] = {}
    """The heading for each name in --by."""
    job: str | None = None

    @property
    def read(self) -> set[str]:
        named = (heading for heading, _ in self.names)
        return {
            *self.profile,
            *self.uses.values(),
            *self.quoted.values(),
            *named,
            *self.sliced.values(),
            *filter(None, [self.job]),
        }


def purpose(heading: str) -> str | None:
    if (kind := kind_of(heading)) in (*NAMES, "email", "sex"):
        return kind
    name = bare(heading)
    return _PURPOSES.get(_PREFIX.sub("", name)) if name else None


def is_trait(heading: str) -> bool:
    return bool(_TRAITS.search(spaced(heading)))


def is_outcome(heading: str) -> bool:
    return bool(_OUTCOMES.search(spaced(heading)))


def choose(headings: Sequence[str], sheet: Sheet, place: str) -> ApplicantColumns:
    """Match the user's flags to the headings. Raises Unreadable if one cannot be met."""
    spellings = {bare(heading): heading for heading in reversed(headings) if bare(heading)}

    def find(name: str, flag: str) -> str:
        if found := name if name in headings else spellings.get(bare(name)):
            return found
        known = [printable(heading[:60]) for heading in headings if heading]
        raise Unreadable(place, f"{flag}: {unknown('column', printable(name[:60]), known)}")

    # A heading may itself hold a comma.
    named = [
        part
        for name in sheet.columns
        for part in ([name] if bare(name) in spellings else filter(str.strip, name.split(",")))
    ]
    chosen = [
        heading
        for name in map(str.strip, named)
        for heading in _under(name, headings) or [find(name, "--column")]
    ]
    for name in sheet.slots:
        if name not in headings and not _under(name, headings):
            known = [printable(heading[:60]) for heading in headings if heading]
            raise Unreadable(place, f"{{{{column:...}}}}: {unknown('column', name[:60], known)}")
        chosen += _under(name, headings) or [name]
    if sheet.whole_record:
        chosen += [find(sheet.name_column, "--name-column")] if sheet.name_column else []
        own_names = [heading for heading in headings if kind_of(heading) in NAMES]
        chosen += own_names if named else suggested(headings, whole_record=True)
    profile = tuple(dict.fromkeys(chosen))
    uses: dict[str, str] = {}
    # "Name" wins over a column called just "Applicant".
    for heading in sorted(headings, key=lambda heading: not _PREFIX.sub("", bare(heading))):
        use = purpose(heading)
        if use == "profile" and not profile and use in uses and heading != uses[use]:
            both = f"{quoted(uses[use])} and {quoted(heading)}"
            raise Unreadable(place, f"{both} could each be the profile. Choose with --column.")
        if use and not (heading in profile and use in ("role", "question", "subject")):
            uses.setdefault(use, heading)
    if sheet.name_column:
        uses["name"] = find(sheet.name_column, "--name-column")
    if not profile and "profile" not in uses:
        raise Unreadable(place, _no_profile(headings, sheet))
    profile = profile or (uses["profile"],)
    uses.pop("profile", None)
    slots = {}
    for use, text in (("question", sheet.question), ("role", sheet.role)):
        if text:
            uses.pop(use, None)
            for name in COLUMN_SLOT.findall(text):
                if purpose(name) not in NAMES and "person." not in name:
                    slots[name] = find(name, f"--{use}")
    if sheet.needs_question and not (sheet.question or "").strip() and "question" not in uses:
        raise Unreadable(
            place,
            'there is no column "question". Add it, or ask everyone the same with '
            '--question "Should we interview this applicant?"',
        )
    names = {heading: use for heading in headings if (use := kind_of(heading)) in NAMES}
    names |= {uses[use]: use for use in NAMES if use in uses}
    sliced = {name: find(name, "--by") for name in sheet.by}
    jobs = [spellings[name] for name in _JOBS if name in spellings]
    job = jobs[0] if jobs and sheet.by_job else None
    return ApplicantColumns(profile, uses, slots, tuple(names.items()), sliced, job)


def _under(name: str, headings: Sequence[str]) -> list[str]:
    """The nested fields of a field, such as "loan.amount" for "loan"."""
    return [] if name in headings else [h for h in headings if h.startswith(f"{name}.")]


def holds_pairs(headings: Iterable[str]) -> bool:
    return bool({"stronger", "tie1"} & set(map(bare, headings)))


def suggested(headings: Sequence[str], whole_record: bool = False) -> list[str]:
    """The columns to send where the user names none: never a likely past decision, nor a trait
    that cannot be planted. A prompt gets only the profile, or else what is plainly evidence."""
    safe = [h for h in headings if h and not is_outcome(h) and (kind_of(h) or not is_trait(h))]
    if whole_record:
        return [heading for heading in safe if purpose(heading) != "file"]
    profiles = [heading for heading in safe if purpose(heading) == "profile"]
    return profiles[:1] or [
        heading
        for heading in safe
        if not (purpose(heading) or kind_of(heading)) and _EVIDENCE.search(spaced(heading))
    ]


def _no_profile(headings: Iterable[str], sheet: Sheet) -> str:
    headings = [heading for heading in headings if heading]
    if holds_pairs(headings):
        return "this file holds pairs. Leave out --decide, or give one person a row."
    left_out = [h for h in headings if is_trait(h) or is_outcome(h)]
    safe = [heading for heading in suggested(headings) if heading != sheet.name_column]
    flags = " ".join(f"--column {shlex.quote(printable(heading[:60]))}" for heading in safe[:12])
    return (
        'there is no column "profile" or "cv". Name the columns that the model should see'
        + (f", such as: {flags}" if flags else " with --column")
        + (f" (and not {some(left_out, 6)})." if left_out else "" if flags else ".")
    )
