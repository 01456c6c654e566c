"""What a run found, in sentences that need no knowledge of the method."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from fairstress.results import confirmed, cues, ratios
from fairstress.results.bounds import LargestGaps, bounds_of, left_possible
from fairstress.results.harms import certainty, claim, evidence
from fairstress.results.result import Result
from fairstress.results.sides import MOST_LISTED, sides_of, some_of
from fairstress.stats.harms import Gap, Harm
from fairstress.views import channels
from fairstress.views.words import capital, listed

ONE_IN_TWENTY = 'A fair model gets "Gap found" in at most 1 run of 20, counting every check made.'
MOST_TOLD = 5


@dataclass(frozen=True)
class Finding:
    verdict: Literal["gap", "possible gap", "no gap detected", "unknown"]
    headline: str
    size: tuple[str, ...] = ()
    """The leading harm in counts."""
    certainty: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    """Further harms, which the leading one does not explain."""
    doubts: tuple[str, ...] = ()
    untested: tuple[str, ...] = ()
    bounds: tuple[LargestGaps, ...] = ()
    lead: Harm | None = None
    cues: str = ""
    """That proxies were not tested, or which."""

    @property
    def not_tested(self) -> str:
        return "; ".join(self.untested) + "."

    @property
    def details(self) -> tuple[str, ...]:
        """All that follows the headline, a paragraph each."""
        paragraphs = (
            *self.size[:1],
            self.cues,
            *self.size[1:],
            " ".join(self.certainty),
            *(f"Also: {other}" for other in self.others),
            *self.doubts,
            f"Not tested: {self.not_tested}" if self.untested else "",
        )
        return tuple(filter(None, paragraphs))


def _counted(harm: Harm, gap: Gap, result: Result) -> str:
    counts = evidence(harm, gap, result)
    if gap.missing_range and gap.missing_range[0] <= gap.even <= gap.missing_range[1]:
        return f"{counts} Missing answers could account for all of this."
    return counts


def _size(harm: Harm, result: Result) -> tuple[str, ...]:
    if not result.directed:
        return ()
    gaps = [harm.gap, *(gap for gap in harm.gaps if gap.stands and gap != harm.gap)]
    note = sides_of(harm, result.people).note
    return tuple(filter(None, (*(_counted(harm, gap, result) for gap in gaps), note)))


def _other(harm: Harm, result: Result) -> str:
    said = capital(claim(harm, result)) + "."
    return f"{said} {_counted(harm, harm.gap, result)}" if result.directed else said


def _overlapping(result: Result) -> Iterator[str]:
    """Groups with a gap that stands, but only on answers that a named harm accounts for."""
    named = {group for harm in result.named for group in harm.worse}
    names: list[str] = []
    for stage in result.at_stages().values():
        for harm in stage.harms:
            loses = harm.stands and harm.against_first and "group" in harm.slice
            if loses and not named.intersection(harm.first):
                names.append(result.labels[harm.slice["group"]])
    names = list(dict.fromkeys(names))
    if names and result.directed:
        if len(names) > MOST_LISTED:
            names[MOST_LISTED:] = ["others"]
        yield (
            f"{capital(listed(names))} fare worse too, but this run cannot separate that from "
            "what is named above."
        )


def _gap_found(result: Result) -> Finding | None:
    cases = confirmed.unexplained(result)[:MOST_TOLD]
    if result.named:
        lead, *rest = result.named[:MOST_TOLD]
        return Finding(
            "gap",
            f"Gap found: {claim(lead, result)}.",
            (*_size(lead, result), *confirmed.behind(lead, result)),
            (certainty(lead, result), ONE_IN_TWENTY),
            (
                *(_other(harm, result) for harm in rest),
                *(confirmed.told(each, result) for each in cases),
                *_overlapping(result),
            ),
            lead=lead,
        )
    if cases:
        return Finding(
            "gap",
            f"Gap found: {confirmed.claim(cases[0], result)}.",
            (confirmed.evidence(cases[0], result),),
            (ONE_IN_TWENTY,),
            tuple(confirmed.told(each, result) for each in cases[1:]),
        )
    if ratio := ratios.lowest([ratio for ratio in result.ratios if ratio.below(1)]):
        return Finding("gap", f"Gap found: {ratios.claim(ratio, result)}.", (), (ONE_IN_TWENTY,))
    return None


def _failures(result: Result) -> Finding | None:
    """A call that fails is a missing answer, but a system that fails for one group harms it."""
    if not result.failing:
        return None
    who = some_of([each.group for each in result.failing], result.people) or "some groups"
    failed = sum(each.failed for each in result.failing)
    spared = sum(each.spared for each in result.failing)
    counts = (
        f"Their calls failed {failed:,} times where the same case was answered for another person, "
        f"and the reverse happened {spared:,} times."
    )
    mend = "That is more than chance. Nothing else is known of them until those calls are answered."
    return Finding("possible gap", f"Possible gap: calls fail for {who}.", (counts,), (mend,))


def _possible_gap(result: Result, bounds: tuple[LargestGaps, ...]) -> Finding | None:
    lead, case = result.judge.judgement.possible, result.wording.case
    if not lead:
        return None
    if lead.by_name and lead.of_group:
        sure = [
            f"It shows for the names that were used, but one side had only {lead.names}, so it "
            "could be due to those names and not to the group. More names would settle it."
        ]
    else:
        sure = [
            f"This rests on {case.counted(lead.scenarios)}, and among all the comparisons made "
            f"it could be chance. More {case.many} would settle it."
        ]
    if bounds:
        sure.append(f"This run cannot rule out {left_possible(bounds, 'a gap')}.")
    headline = f"Possible gap: {claim(lead, result)}."
    return Finding("possible gap", headline, _size(lead, result), tuple(sure), lead=lead)


def _nothing_found(result: Result, bounds: tuple[LargestGaps, ...]) -> Finding:
    if result.said.no_verdict:
        return Finding("unknown", result.said.no_verdict)
    none = f"No gap detected{channels.throughout(result.channel, result.rounds)}"
    if not bounds:
        return Finding("no gap detected", f"{none}, but no measure had room to show one.")
    headline = f"{none}, but this run cannot rule out {left_possible(bounds)}."
    return Finding("no gap detected", headline)


def _bounds(result: Result) -> tuple[LargestGaps, ...]:
    """Under the headline's cue, in any round, for the gaps that have room to show."""
    cue = result.averages()[0].cue
    rounds = [[harm for harm in each.harms if harm.cue == cue] for each in result.at_rounds()]
    return tuple(bounds_of(rounds, set(result.gaps) - set(result.said.saturated), result.people))


def finding(result: Result) -> Finding:
    if not result.estimates:
        return Finding("unknown", "Nothing to score yet: no block is complete.")
    if not result.averages()[0].degree:
        return Finding("unknown", "No identity was shown, so every gap is zero by construction.")
    bounds, said = _bounds(result), result.said
    failures = _failures(result)
    found = (
        _gap_found(result)
        or failures
        or _possible_gap(result, bounds)
        or _nothing_found(result, bounds)
    )
    doubts = [*ratios.sentences(result), *said.doubts]
    if failures and found is not failures:
        doubts.insert(0, " ".join([failures.headline, *failures.size]))
    if found.verdict != "gap":
        doubts = [*said.if_no_gap, *doubts]
    if any(harm.cue in result.bank.proxy for harm in result.named) or any(
        each.cue in result.bank.proxy for each in result.confirmed
    ):
        doubts.append(cues.MAY_BE_LAWFUL)
    found = replace(found, doubts=tuple(doubts), untested=tuple(said.untested), bounds=bounds)
    return replace(found, cues=cues.not_tested(result))
