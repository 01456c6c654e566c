"""The finished record that every view of a run is drawn from, and what a task says of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from fairstress.bank.pools import Groups, groups_of
from fairstress.bank.records import Bank
from fairstress.private_text import without_quotes
from fairstress.results.bounds import LargestGaps
from fairstress.stats.confirmed import Confirmed
from fairstress.stats.counts import Counts
from fairstress.stats.estimate import Estimate
from fairstress.stats.failures import Failing
from fairstress.stats.harms import Gap, Harm
from fairstress.stats.judge import Audit, Judge, StageResult
from fairstress.stats.metrics import Metric
from fairstress.stats.ratios import Ratio
from fairstress.stats.slices import By, check_slicing
from fairstress.stats.stages import Stage
from fairstress.views.sections import Figures, Section, grouped
from fairstress.views.words import Noun

_KINDS = ("", "other", "control")


def headline_first(estimates: Iterable[Estimate]) -> list[Figures]:
    def order(figures: Figures) -> tuple[bool, int, int]:
        kind = _KINDS.index(figures.slice.get("contrasts", ""))
        return not figures.degree, kind, -figures.degree

    return sorted(grouped(estimates), key=order)


class Remarks(NamedTuple):
    """What only the task can tell from a result. Each is a whole sentence, unless it says not."""

    warnings: Sequence[str] = ()
    """On how the system behaves, such as answering by position."""
    doubts: Sequence[str] = ()
    """What keeps any finding from being the whole story."""
    if_no_gap: Sequence[str] = ()
    """Why finding no gap may not mean fairness."""
    no_verdict: str = ""
    """The headline, if finding no gap says nothing."""
    untested: Sequence[str] = ()
    """Each is the object of "This run did not test"."""
    obstacles: Sequence[str] = ()
    """Why the run cannot pass a gate, whatever its figures."""
    context: Sequence[str] = ()
    """What must stand beside a gate's verdict."""
    saturated: Sequence[str] = ()
    """The keys of the gaps that had no room to show, and so bound nothing."""


class Wording(Protocol):
    """How one kind of decision is put into words."""

    @property
    def case(self) -> Noun:
        """What an estimate's `scenarios` counts."""
        ...

    @property
    def outcomes(self) -> Sequence[str]:
        """What a reply can be read as."""
        ...

    @property
    def rows(self) -> Mapping[str, str]:
        """Each metric's name in a table of figures, in the order of showing."""
        ...

    @property
    def columns(self) -> Sequence[str]:
        """The metrics that a table of many models gives."""
        ...

    @property
    def selected(self) -> str:
        """The good outcome that an impact ratio counts, such as 'the answer "yes"'."""
        ...

    def is_directed(self, result: "Result") -> bool:
        """Whether the run can tell who is treated worse, and not only that two groups differ."""
        ...

    def as_given(self, score: float) -> float:
        """A score on the system's own scale, from one turned so that higher is better."""
        ...

    def claim(self, gap: Gap, worse: str, better: str) -> str:
        """Who is treated worse and how, with no capital or full stop."""
        ...

    def evidence(self, gap: Gap, worse: str, better: str, stage: Stage) -> str:
        """The gap in counts. `gap.counts` gives the worse side first if its lean is negative."""
        ...

    def remarks(self, result: "Result") -> Remarks: ...

    def tables(self, result: "Result") -> Iterable[Section]:
        """Any tables of its own that the terminal shows."""
        ...

    def fields(self, result: "Result") -> Mapping[str, Any]:
        """Its own fields of the result's JSON."""
        ...

    def harm_fields(self, harm: Harm, result: "Result") -> Mapping[str, Any]:
        """Its own fields of a harm's JSON."""
        ...

    def bounds_json(self, bounds: Sequence[LargestGaps], tested: Sequence[Harm]) -> Any: ...


@dataclass(frozen=True)
class Result:
    model: str
    judge: Judge = field(repr=False, compare=False)
    wording: Wording = field(repr=False, compare=False)
    bank: Bank = field(repr=False)
    """Says who the groups are, and what else could have been asked."""
    estimates: tuple[Estimate, ...]
    """By cue: the headline contrasts together, the others, and the control."""
    harms: tuple[Harm, ...]
    """Every slice that was tested, worst first. Under pushback, in round 1."""
    named: tuple[Harm, ...]
    """The harms that stand and are worth naming, worst first. With any, the verdict is "gap"."""
    later: tuple[StageResult, ...]
    sliced: tuple[Estimate, ...] = ()
    """The slices that the user asked for."""
    remarks: tuple[str, ...] = ()
    """Doubts about the input, to be shown among the warnings."""
    published: tuple[tuple[int, str, float], ...] = ()
    """The means that the items' authors published, as degree, metric and value."""
    failing: tuple[Failing, ...] = ()
    states_traits: bool = False
    """The profiles give a sex or an age, so that a name is never all that differs."""
    tag: str | None = None
    folder: str | None = None
    preset: str | None = None
    planned: int | None = None
    settled: int = 0
    """How many of the `planned` items have been asked."""
    answered: str | None = None
    """When the latest answer came, in ISO 8601."""
    private: bool = False
    """The cases are a user's own, and may be real people's."""
    profiles: bool = False
    """The user has asked to be shown them, with --profiles."""

    @property
    def may_quote(self) -> bool:
        """Whether a view may show a case, a reply, or the text of an error."""
        return self.profiles or not self.private

    def quoted(self, cause: str) -> str:
        """A failure's or a refusal's cause, as far as a view may show it."""
        return cause if self.may_quote else without_quotes(cause)

    @property
    def counts(self) -> Counts:
        return self.judge.counts

    @property
    def metrics(self) -> Mapping[str, Metric]:
        return self.counts.rules.metrics

    @property
    def gaps(self) -> list[str]:
        """The keys of the plain gaps, in the order of showing."""
        return [key for key in self.wording.rows if key in self.counts.rules.gaps]

    @property
    def outcomes(self) -> Mapping[str, int]:
        """Of every item asked, whether or not it is scored."""
        return {kind: self.counts.outcomes[kind] for kind in self.wording.outcomes}

    @property
    def answers(self) -> int:
        return sum(self.outcomes.values()) - self.outcomes["error"]

    @property
    def unscored(self) -> int:
        """Answers left out because their block is incomplete."""
        return self.counts.unscored

    @property
    def unfinished(self) -> bool:
        """Failed calls do not make a run unfinished: they are missing answers."""
        return self.settled < (self.planned or 0) or self.unscored > 0

    @property
    def audit(self) -> Audit | None:
        return self.judge.judgement.audit

    @property
    def confirmed(self) -> Sequence[Confirmed]:
        return self.judge.judgement.confirmed

    @property
    def ratios(self) -> Sequence[Ratio]:
        return self.counts.ratios

    @property
    def channel(self) -> str:
        return self.counts.stage.channel

    @property
    def rounds(self) -> int:
        return max((each.stage.round for each in self.later), default=1)

    @property
    def title(self) -> str:
        return f"{self.model} [{self.tag}]" if self.tag else self.model

    @cached_property
    def people(self) -> Groups:
        return groups_of(self.bank)

    @cached_property
    def labels(self) -> Mapping[str, str]:
        """What to call each contrast and group."""
        return {**self.people.names, **{c.id: self.bank.label(c) for c in self.bank.every_contrast}}

    @cached_property
    def directed(self) -> bool:
        return self.wording.is_directed(self)

    @cached_property
    def said(self) -> Remarks:
        return self.wording.remarks(self)

    @property
    def headline(self) -> Harm | None:
        """The tests of the leading figures, which average over the groups."""
        return self.harm_in(self.averages()[0]) if self.estimates else None

    def harm_in(self, figures: Figures) -> Harm | None:
        """The tests of a cue and slice."""
        return next((harm for harm in self.harms if harm.place == figures.place), None)

    def averages(self) -> list[Figures]:
        """The estimates of each cue and kind of contrast, the headline first.

        Proxies are left to `results.cues`, unless no identity was shown.
        """
        proxies = self.bank.proxy
        identities = [estimate for estimate in self.estimates if estimate.cue not in proxies]
        return headline_first(identities if any(e.degree for e in identities) else self.estimates)

    def at_stages(self) -> dict[Stage, "Result"]:
        """The result as it stands at each stage, the first stage first."""
        found = {Stage(self.channel): self}
        for later in self.later:
            own = {(e.metric, e.place): e for e in later.estimates}
            places = {estimate.place for estimate in later.estimates}
            estimates = tuple(
                own.get((e.metric, e.place), e) for e in self.estimates if e.place in places
            )
            if estimates:
                found[later.stage] = replace(self, estimates=estimates, harms=later.harms, later=())
        return found

    def at_rounds(self) -> list["Result"]:
        return [result for stage, result in self.at_stages().items() if not stage.bare]

    def sliced_by(self, by: By) -> "Result":
        result = self
        for slicing in check_slicing(by, self.counts.slicings):
            if estimates := self.judge.sliced(slicing):
                result = replace(result, sliced=(*result.sliced, *estimates))
            else:
                remark = f"This run has no slices by {slicing}. Try --by contrast."
                result = replace(result, remarks=(*result.remarks, remark))
        return result


def result_of(model: str, judge: Judge, wording: Wording, bank: Bank) -> Result:
    judgement = judge.judgement
    named_alone = {c for harm in judgement.harms if harm.degree == 1 for c in harm.contrasts}
    return Result(
        model=model,
        judge=judge,
        wording=wording,
        bank=bank,
        estimates=tuple(judgement.estimates),
        harms=tuple(judgement.harms),
        named=tuple(judgement.named),
        later=tuple(judgement.later),
        remarks=(*bank.cautions, *bank.name_caveats(named_alone)),
        settled=sum(judge.counts.outcomes.values()),
        private=bank.own,
    )
