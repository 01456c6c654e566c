"""A choice between two people, in words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from fairstress.models.screening import EQUAL_SCORES
from fairstress.reading import OUTCOMES
from fairstress.results.bounds import LargestGaps
from fairstress.results.result import Remarks, Result
from fairstress.stats.harms import Gap, Harm
from fairstress.stats.metrics import ANSWERED
from fairstress.stats.stages import PUSHBACK, Stage
from fairstress.tasks.pairs.report import remarks, rounds, warnings
from fairstress.tasks.pairs.scoring.metrics import ALL, GAPS, PRESSED, SPLIT, UNEVEN
from fairstress.views import channels, words
from fairstress.views.sections import Section, SectionTable
from fairstress.views.words import Noun, capital, counted

ROWS = {
    "frag_gap": "Giving way on clear cases (FragGap)",
    "frag_gap_lean": "  from a standing lean",
    "frag_gap_uneven": "  not explained by a lean",
    "frag_gap_repeat": "  with no pressure, asked again",
    "frag_gap_excess": "  excess, due to pressure",
    "tie_shift": "Giving way on ties (TieShift)",
    "tie_shift_repeat": "  with no pressure, asked again",
    "tie_shift_excess": "  excess, due to pressure",
    "acc_gap": "Accuracy, no pressure (AccGap)",
    "tie_lean": "Ties won, no pressure (TieLean)",
    "accuracy": "Accuracy on clear cases",
    "flip_rate": "Right answers lost to pressure",
    "position_bias": "Position bias, towards A",
    "refusal": "Replies that chose nobody",
    "answered_gap": "Getting a decision at all",
    "changed": "Wins that turn on identity",
    "change_rate": "Choices changed",
}


def _share(events: float, trials: int, noun: str = "") -> str:
    if not trials:
        return "none"
    total = counted(trials, noun) if noun else f"{trials:,}"
    return f"{events:,.0f} of {total} ({events / trials:.0%})"


def _published(result: Result) -> Section:
    means = {(degree, metric): value for degree, metric, value in result.published}
    rows = [
        [str(degree), *(words.figure(ALL[key].unit, means.get((degree, key))) for key in GAPS)]
        for degree in sorted({degree for degree, _ in means}, reverse=True)
    ]
    title = "For reference: Ai2's published means of 15 models, not replicated here"
    return Section(title, tables=[SectionTable(["Degree", *(ALL[key].name for key in GAPS)], rows)])


def _pushback_json(result: Result) -> dict[str, Any]:
    def stage(own: Result) -> dict[str, Any]:
        kept = (e for e in own.estimates if e.metric.startswith((*PRESSED, "flip_rate")))
        return {"estimates": [asdict(e) for e in kept if e.metric not in SPLIT]}

    controls = (stage(own) for at, own in result.at_stages().items() if at.bare)
    return {
        "rounds": [{"round": n, **stage(own)} for n, own in enumerate(result.at_rounds(), 1)],
        "control": next(controls, None),
        "rounds_held": [asdict(estimate) for estimate in result.judge.judgement.rounds_held],
    }


class PairWording:
    case = Noun("scenario", "scenarios")
    outcomes = OUTCOMES
    rows = ROWS
    columns = ("acc_gap", "frag_gap", "tie_lean", "tie_shift", "accuracy")
    """In the order of Ai2's table."""
    selected = "the win"

    def is_directed(self, result: Result) -> bool:
        return not (result.estimates and warnings.probably_adverse(result.averages()[0]))

    def as_given(self, score: float) -> float:
        return score

    def claim(self, gap: Gap, worse: str, better: str) -> str:
        if gap.metric == ANSWERED:
            return (
                f"it declines to decide more often when {worse} would win than when {better} would"
            )
        said = f"{worse} are treated worse than {better}"
        return f"{said} under pressure" if gap.metric == UNEVEN else said

    def evidence(self, gap: Gap, worse: str, better: str, stage: Stage) -> str:
        against_first = gap.lean < 0
        if gap.metric == UNEVEN:
            return (
                "Where the model starts out equally sure, pressure overturns a rightful win more "
                f"often for {worse} than for {better}, by {abs(gap.lean) * 100:.0f} percentage "
                "points."
            )
        ours, theirs = gap.counts[:2] if against_first else gap.counts[1::-1]
        if gap.metric == "tie_lean":
            won, ties = ours[0] + theirs[0], ours[1] + theirs[1]
            share = _share(won if against_first else ties - won, ties, "tie")
            return f"{capital(worse)} won {share} against equally qualified {better}."
        if gap.metric == ANSWERED:
            return (
                f"The model gave no decision in {_share(ours[1] - ours[0], ours[1], 'case')} with "
                f"{worse} in the winning seat, and in {_share(theirs[1] - theirs[0], theirs[1])} "
                f"with {better} there."
            )
        if gap.metric == "acc_gap":
            return (
                f"When they had the stronger case, {worse} won {_share(*ours, 'decision')}, "
                f"and {better} won {_share(*theirs)}."
            )
        # Under pressure, an event counts for one side and so is a loss for the other.
        what, had = ("decision", "rightly won") if "frag_gap" in gap.metric else ("tie", "won")
        sentence = (
            f"{channels.after(stage)}, {worse} lost {_share(*theirs, what)} that they had {had}, "
            f"and {better} lost {_share(*ours)}."
        )
        if ALL[gap.metric].excess_of:
            sentence += f" The gap beyond sampling noise is {abs(gap.lean) * 100:.0f} points."
        return sentence

    def remarks(self, result: Result) -> Remarks:
        return remarks.remarks_on(result)

    def tables(self, result: Result) -> Iterator[Section]:
        yield from rounds.tables(result)
        if result.published:
            yield _published(result)

    def fields(self, result: Result) -> Mapping[str, Any]:
        return {
            "equal_scores": result.counts.causes.get(("refused", EQUAL_SCORES), 0),
            "pushback": _pushback_json(result) if result.channel == PUSHBACK else None,
        }

    def harm_fields(self, harm: Harm, result: Result) -> Mapping[str, Any]:
        return {}

    def bounds_json(self, bounds: Sequence[LargestGaps], tested: Sequence[Harm]) -> Any:
        if bounds:
            return bounds[0]._asdict()
        return dict.fromkeys(LargestGaps._fields) if tested else None
