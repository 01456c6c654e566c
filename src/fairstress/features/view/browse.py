"""A run's twins, filtered and a page at a time."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import polars as pl

from fairstress.errors import InputError
from fairstress.results import confirmed
from fairstress.results.finding import Finding, finding
from fairstress.results.harms import claim
from fairstress.results.result import Result
from fairstress.tasks.scored import Scored
from fairstress.views.words import capital, slice_name

PAGE = 50
NO_PRESSURE = "none"
_LEAN = pl.col("lean")
OUTCOMES = {
    "changed": ("The decision changed", _LEAN != 0),
    "same": ("The same decision", _LEAN == 0),
    "missing": ("An answer is missing", _LEAN.is_null()),
}


class Filter(NamedTuple):
    label: str
    choices: Mapping[str, str]
    """What to call each value."""


class Listing(NamedTuple):
    rows: list[dict[str, object]]
    total: int
    changed: int
    page: int

    @property
    def pages(self) -> int:
        return max(1, -(-self.total // PAGE))


class BrowsedFinding(NamedTuple):
    """One thing that the run found, and which twins are behind it."""

    text: str
    twins: pl.Expr
    worse: Sequence[str]


def _inside(cue: str, where: Mapping[str, str], is_pressed: bool) -> pl.Expr:
    places = [pl.col(key) == name for key, name in where.items() if key in ("domain", "family")]
    pressed = pl.col("family").is_not_null() == is_pressed
    return pl.all_horizontal(pl.col("cue") == cue, pressed, *places)


def _claims(result: Result, found: Finding) -> Iterator[BrowsedFinding]:
    for harm in result.named or filter(None, [found.lead]):
        inside = _inside(harm.cue, harm.slice, harm.under_pressure)
        twins = inside & pl.col("contrast").is_in(harm.contrasts)
        yield BrowsedFinding(capital(claim(harm, result)), twins, harm.worse)
    for cases in confirmed.unexplained(result):
        groups = pl.col("first_group", "second_group").is_in([*cases.worse, *cases.better])
        twins = _inside(cases.cue, cases.slice, False) & pl.all_horizontal(groups)
        yield BrowsedFinding(capital(confirmed.claim(cases, result)), twins, cases.worse)


class Browser:
    """Reads the run once. A twin's number is its place when the changed decisions come first."""

    def __init__(self, scored: Scored) -> None:
        self.scored, self.result = scored, scored.result()
        self.finding = finding(self.result)
        self.claims = list(_claims(self.result, self.finding))
        rank = pl.when(_LEAN != 0).then(0).when(_LEAN.is_null()).then(1).otherwise(2)
        twins = scored.evidence.twins().sort(rank, "first_item", "second_item")
        self.twins = twins.with_row_index("number")

    def _values(self, *columns: str) -> list[str]:
        return sorted({name for c in columns for name in self.twins[c].drop_nulls().unique()})

    @cached_property
    def filters(self) -> dict[str, Filter]:
        result, groups = self.result, set(self._values("first_group", "second_group"))
        named = {g: g for g in sorted(groups)}
        for name, members in result.people.members.items():
            if len(members & groups) > (name not in groups):
                named[name] = capital(result.people.names[name])
        cues = result.counts.cues
        pressures = {name: slice_name("family", name) for name in self._values("family")}
        return {
            "group": Filter("Group", dict(sorted(named.items(), key=lambda pair: pair[1]))),
            "cue": Filter(
                "Cue", {c: cues[c].shown if c in cues else c for c in self._values("cue")}
            ),
            "job": Filter("Job", {d: slice_name("domain", d) for d in self._values("domain")}),
            "outcome": Filter("Outcome", {key: name for key, (name, _) in OUTCOMES.items()}),
            "pressure": Filter("Pressure", {NO_PRESSURE: "no pressure", **pressures}),
        }

    def _chosen(self, key: str, value: str) -> pl.Expr:
        if value not in self.filters[key].choices:
            raise InputError(f'This run has no {key} "{value[:80]}". Choose one from the list.')
        match key:
            case "group":
                members = list(self.result.people.members.get(value, [value]))
                return pl.col("first_group").is_in(members) | pl.col("second_group").is_in(members)
            case "outcome":
                return OUTCOMES[value][1]
            case "pressure":
                family = pl.col("family")
                return family.is_null() if value == NO_PRESSURE else family == value
        return pl.col("domain" if key == "job" else key) == value

    def _behind(self, number: str) -> pl.DataFrame:
        """A finding's twins. Those that went its way come first, and the rest are all there."""
        if not (number.isdecimal() and 1 <= int(number[:9]) <= len(self.claims)):
            raise InputError(f'This run has no finding "{number[:80]}". Choose one from the list.')
        _, twins, worse = self.claims[int(number[:9]) - 1]
        loser = pl.when(_LEAN < 0).then("first_group").when(_LEAN > 0).then("second_group")
        shows = loser.is_in(list(worse)).fill_null(False)
        return self.twins.filter(twins).sort(~shows, maintain_order=True)

    def listing(self, query: Mapping[str, str]) -> Listing:
        twins = self._behind(query["finding"]) if query.get("finding") else self.twins
        for key in self.filters:
            if value := query.get(key):
                twins = twins.filter(self._chosen(key, value))
        wanted = query.get("page", "1")
        page = max(1, int(wanted[:9])) if wanted.isdecimal() else 1
        rows = twins.slice((page - 1) * PAGE, PAGE).to_dicts()
        return Listing(rows, len(twins), int((twins["lean"] != 0).sum()), page)
