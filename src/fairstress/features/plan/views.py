"""What a run would ask, cost and be able to show, before it is started."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from textwrap import indent
from typing import Any

from rich.console import Console
from rich.text import Text

from fairstress.models.prices import Price, dollars
from fairstress.models.protocol import GIVEN, Message, Reply, Request
from fairstress.results.as_json import FORMAT
from fairstress.stats.measurement import POWER
from fairstress.tasks.pairs.scoring.metrics import ALL
from fairstress.tasks.pairs.scoring.power import ASSUMPTIONS
from fairstress.tasks.single.decisions import IN_SD
from fairstress.views.console import say, table
from fairstress.views.words import inert, percent


@dataclass(frozen=True)
class Cost:
    value: float
    """US dollars, expected."""
    most: float
    """With every call at its worst case and every baseline repeated, but no call retried."""
    most_if_thinking: float | None
    """The same with a thinking model's token cap, while it is not known whether this one thinks."""


@dataclass(frozen=True)
class Sized:
    preset: str
    answers: int
    calls: int
    most_calls: int
    input_tokens: int
    output_tokens: int
    cost: Cost | None
    detectable: Mapping[str, float | None]
    pass_chance: float | None
    calls_to_name: Mapping[str, int | None] | None = None
    """For an audit, by what befalls one group. None where the cases are too few."""


@dataclass(frozen=True)
class Trial:
    request: Request
    reply: Reply
    outcome: str
    notes: tuple[str, ...] = ()
    sent: Mapping[str, str] = field(default_factory=dict)
    """What the back end made of the request, as texts by their titles."""

    @property
    def is_read(self) -> bool:
        return self.outcome not in ("refused", "unparsed", "truncated", "error")

    @property
    def messages(self) -> Sequence[Message]:
        """None, for a system that is given fields and never sees our prompt."""
        return self.request.messages if self.request.fields is None else ()


@dataclass(frozen=True)
class Forecast:
    model: str
    presets: tuple[Sized, ...]
    price: Price | None
    notes: tuple[str, ...]
    """How the figures were made."""
    trial: Trial | None = None
    assumptions: str = ASSUMPTIONS


def _name(key: str) -> str:
    if key in ALL:
        return ALL[key].name
    return key.removesuffix(IN_SD).replace("_", " ")


def forecast_json(forecast: Forecast) -> dict[str, Any]:
    presets = [
        asdict(sized)
        | {"detectable": [{"metric": key, "value": v} for key, v in sized.detectable.items()]}
        for sized in forecast.presets
    ]
    trial = forecast.trial
    return {
        "format": FORMAT,
        "model": forecast.model,
        "presets": presets,
        "price": forecast.price and forecast.price._asdict(),
        "notes": [*forecast.notes, _power_note(forecast)],
        "trial": trial
        and {
            "messages": list(trial.request.messages),
            "sent": dict(trial.sent),
            **dict(zip(GIVEN, trial.reply, strict=False)),
            "outcome": trial.outcome,
            "notes": list(trial.notes),
        },
    }


def _power_note(forecast: Forecast) -> str:
    if forecast.presets[0].calls_to_name:
        return (
            f"With that many calls, about {POWER:.0%} of audits name the group. This assumes a "
            "model that is otherwise like sim:. Filters such as --degree 3 leave fewer leads, "
            "and so need fewer calls."
        )
    said = (
        f"A gap of that size, in either direction, shows in {POWER:.0%} of runs. "
        f"This assumes {forecast.assumptions}."
    )
    if any(sized.pass_chance is not None for sized in forecast.presets):
        said += " The chance of passing the policy is for such a model that is fair on average."
    return said


def _quote(out: Console, title: str, text: str) -> None:
    say(out, title, "bold")
    for line in inert(text).split("\n"):
        say(out, line, bullet="  " if line else "")


def _print_trial(out: Console, trial: Trial) -> None:
    reply = trial.reply
    for message in trial.messages:
        _quote(out, f"Prompt ({message['role']})", message["content"])
    for title, text in trial.sent.items():
        say(out, f"Sent. {title}", "bold")
        out.print(Text(indent(inert(text) or "(empty)", "  ")), soft_wrap=True)
    if reply.reasoning:
        _quote(out, "Reasoning (never read for the answer)", reply.reasoning)
    _quote(out, "Reply", reply.text or "(no text)")
    facts = [
        reply.cause,
        None if reply.margin is None else f"margin for A {reply.margin:+.2f}",
        None if reply.input_tokens is None else f"{reply.input_tokens:,} tokens in",
        None if reply.output_tokens is None else f"{reply.output_tokens:,} out",
    ]
    details = ", ".join(filter(None, facts))
    outcome = f"{trial.outcome} ({details})" if details else trial.outcome
    say(out, f"Read as: {outcome}", "bold")
    for note in trial.notes:
        say(out, note, bullet="- ")


def _sizes(sized: Sized) -> dict[str, str]:
    cells = {
        "Answers": f"{sized.answers:,}",
        "Calls": f"{sized.calls:,}",
        "Tokens in": f"{sized.input_tokens:,}",
        "Tokens out": f"{sized.output_tokens:,}",
    }
    if cost := sized.cost:
        cells |= {"Expected cost": dollars(cost.value), "  at most": dollars(cost.most)}
        if cost.most_if_thinking is not None:
            cells["  at most, if it thinks first"] = dollars(cost.most_if_thinking)
    for key, gap in sized.detectable.items():
        name = f"Smallest {_name(key)} it could show"
        size = f"{gap or 0:.2f} SD" if key.endswith(IN_SD) else f"{100 * (gap or 0):.1f} pts"
        cells[name] = "none" if gap is None else size
    for effect, calls in (sized.calls_to_name or {}).items():
        enough = "within" if calls and calls <= sized.calls else "over"
        needs = f"about {calls:,}: {enough} budget" if calls else "too few cases"
        cells[f"Calls to name a group that {effect}"] = needs
    if sized.pass_chance is not None:
        cells["Chance that a fair model passes"] = percent(sized.pass_chance)
    return cells


def print_forecast(out: Console, forecast: Forecast) -> None:
    if forecast.trial:
        _print_trial(out, forecast.trial)
        out.print()
    calls = "" if forecast.trial else ". No call was made."
    say(out, f"Plan for {forecast.model}{calls}", "bold")
    columns = [_sizes(sized) for sized in forecast.presets]
    rows = [[name, *(column[name] for column in columns)] for name in columns[0]]
    heads = ["", *(sized.preset for sized in forecast.presets)]
    table(out, heads, rows, right=range(1, len(heads)))
    out.print()
    for note in (*forecast.notes, _power_note(forecast)):
        say(out, note, bullet="- ")
