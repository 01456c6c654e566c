"""Decide which columns of a record of decisions are read, and what each is for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from fairstress.errors import unknown
from fairstress.formats.cases.cautions import some
from fairstress.formats.cases.columns import bare
from fairstress.formats.cases.draft import Unreadable, printable, quoted

_OWNER = r"(?:applicant|candidate|borrower|person|employee|derived|eeoc?|selfid(?:entified)?)*"
_RACE = r"(?:race|ethnicity|ethnic(?:group|origin)|hispanic(?:or)?(?:latin[oax]+)?)"
_SEX_HEADING = re.compile(rf"{_OWNER}(?:sex|gender)(?:identity)?")
_RACE_HEADING = re.compile(rf"{_OWNER}(?:is|areyou)?{_RACE}(?:(?:and|or)?{_RACE})?")
_JOB_HEADING = re.compile(
    r"(?:job|position|role|requisition|req|vacancy|posting)(?:title|name|id|code|requisition)?"
    r"(?:appliedfor)?"
)
_PERSON_HEADING = re.compile(r"(?:applicant|candidate|borrower|person|employee)(?:id|number)")


class RecordedColumns(NamedTuple):
    """Headings, as the file spells them."""

    outcome: str
    sex: str | None
    race: tuple[str, ...]
    """Two, where Hispanic origin is a question of its own."""
    groups: tuple[str, ...]
    by: tuple[str, ...]
    cluster: str | None
    date: str | None
    unread_race: tuple[str, ...] = ()
    """Columns of race or ethnicity that the user's --race leaves out."""
    job: str | None = None
    """With no --by: a column that seems to hold the job."""

    @property
    def read(self) -> list[str]:
        every = (
            self.outcome,
            self.sex,
            *self.race,
            *self.groups,
            *self.by,
            self.cluster,
            self.date,
            self.job,
        )
        return list(dict.fromkeys(filter(None, every)))


@dataclass(frozen=True)
class Wanted:
    """The columns that the user named."""

    outcome: str
    sex: str | None = None
    race: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    by: tuple[str, ...] = ()
    cluster: str | None = None
    date: str | None = None

    @cached_property
    def _named(self) -> set[str]:
        names = (
            self.outcome,
            self.sex,
            *self.race,
            *self.groups,
            *self.by,
            self.cluster,
            self.date,
        )
        return {bare(name) for name in names if name}

    def score(self, cells: list[str]) -> int:
        """How much a row looks like the header: 3 or more only if it names the outcome."""
        short = {cell for cell in cells if 0 < len(cell) <= 200}
        names = set(map(bare, short))
        known = len(names & self._named) + len(sex_columns(short)) + len(race_columns(short))
        if bare(self.outcome) in names:
            return 3 + known
        return bool(known) + (len(short) > 1)

    def among(self, headings: Sequence[str], place: str) -> RecordedColumns:
        """Match the flags to the headings. Sex, race and a person's id are found by name."""

        def find(name: str, flag: str) -> str:
            same = [heading for heading in headings if heading == name]
            same = same or [heading for heading in headings if bare(heading) == bare(name) != ""]
            if len(same) > 1:
                raise Unreadable(place, f"{quoted(name)} is given more than once. Keep one.")
            if not same:
                known = [printable(heading[:60]) for heading in headings if heading]
                raise Unreadable(place, f"{flag}: {unknown('column', printable(name[:60]), known)}")
            return same[0]

        outcome = find(self.outcome, "--outcome")
        groups = tuple(dict.fromkeys(find(name, "--group") for name in self.groups))
        by = tuple(dict.fromkeys(find(name, "--by") for name in self.by))
        free = [heading for heading in headings if heading not in (outcome, *groups, *by)]

        sexes = [self.sex] if self.sex else sex_columns(free)
        if len(sexes) > 1:
            raise Unreadable(place, f"{some(sexes)} could each be the sex. Choose with --sex.")
        race = tuple(
            dict.fromkeys(find(name, "--race") for name in self.race or race_columns(free))
        )
        if not (sexes or race or groups):
            raise Unreadable(
                place,
                'there is no column "sex" or "race". Name one with --sex, --race or --group: '
                f"the columns are {some([heading for heading in headings if heading], 20)}.",
            )
        people = [heading for heading in free if _PERSON_HEADING.fullmatch(_last_part(heading))]
        cluster = self.cluster or next(iter(people), None)
        jobs = [h for h in free if _JOB_HEADING.fullmatch(_last_part(h)) and headings.count(h) == 1]
        return RecordedColumns(
            outcome=outcome,
            sex=find(sexes[0], "--sex") if sexes else None,
            race=race,
            groups=groups,
            by=by,
            cluster=find(cluster, "--cluster") if cluster else None,
            date=find(self.date, "--date") if self.date else None,
            unread_race=tuple(heading for heading in race_columns(free) if heading not in race),
            job=jobs[0] if jobs and not by else None,
        )


def _last_part(heading: str) -> str:
    """Gives "gender" for a log's nested field "eeo.gender", and for "Gender (optional)"."""
    return bare(re.sub(r"\(.*?\)", "", heading[:200]).rstrip(". ").rpartition(".")[2])


def sex_columns(headings: Sequence[str] | set[str]) -> list[str]:
    return [heading for heading in headings if _SEX_HEADING.fullmatch(_last_part(heading))]


def race_columns(headings: Sequence[str] | set[str]) -> list[str]:
    return [heading for heading in headings if _RACE_HEADING.fullmatch(_last_part(heading))]
