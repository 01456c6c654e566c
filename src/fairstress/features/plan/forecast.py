"""The size, cost and reach of each preset, with no call made and no weights loaded."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean

from fairstress.bank.layout import Style
from fairstress.bank.selection import PRESETS
from fairstress.errors import InputError
from fairstress.experiments.plans import plan_of
from fairstress.experiments.protocol import Plan
from fairstress.experiments.settings import Settings
from fairstress.features.plan.trial import try_once
from fairstress.features.plan.views import Cost, Forecast, Sized, Trial
from fairstress.formats.policy import read_policy
from fairstress.metrics.policy import Policy
from fairstress.metrics.power import detectable, pass_chance
from fairstress.mitigations.loading import on_unseen_scenarios
from fairstress.models.backends import back_end_of, check_flags
from fairstress.models.load import load_model, token_counter
from fairstress.models.prices import Price, Tokens, worst_case
from fairstress.models.protocol import Card, Message, Request, card_of
from fairstress.runner import cost
from fairstress.runner.asking import Asking, asking_of
from fairstress.runner.context import RunOptions

SAMPLED_PROMPTS = 200
BYTES_A_TOKEN = 4
REPLY_TOKENS: dict[Style, int] = {"answer": 4, "explain": 80, "reasoning": 300}
"""Assumed, until a trial shows better."""

Counter = Callable[[Sequence[Message]], float]


@dataclass(frozen=True)
class _CallEstimate:
    """What is known, or assumed, of one call."""

    asking: Asking
    count: Counter
    written: int
    price: Price | None
    thinking_cap: int | None
    """The token cap if the model turns out to think."""


def _estimate(messages: Sequence[Message]) -> float:
    return sum(len(m["content"].encode(errors="replace")) / BYTES_A_TOKEN + 4 for m in messages)


def _counter(spec: str, settings: Settings, trial: Trial | None) -> tuple[Counter, str]:
    if exact := token_counter(spec, settings.options):
        return exact, "counted with the model's own tokenizer"
    if trial and trial.reply.input_tokens:
        scale = trial.reply.input_tokens / _estimate(trial.request.messages)
        return lambda messages: scale * _estimate(messages), "an estimate, scaled from the one call"
    return _estimate, f"an estimate, at {BYTES_A_TOKEN} bytes a token"


def _sample(plan: Plan, asking: Asking) -> list[Request]:
    """Items drawn evenly from the plan. Only the batches that hold them are opened."""
    draw = random.Random(0)
    if plan.size <= SAMPLED_PROMPTS:
        return [asking.request(item) for batch in plan.batches for item in batch.items()]
    batches = draw.choices(plan.batches, [batch.size for batch in plan.batches], k=SAMPLED_PROMPTS)
    return [
        asking.request(next(islice(batch.items(), draw.randrange(batch.size), None)))
        for batch in batches
    ]


def _sized(plan: Plan, reckoning: _CallEstimate, policy: Policy | None) -> Sized:
    asking, price = reckoning.asking, reckoning.price
    utmost = replace(asking, repeats="all") if asking.repeats == "sample" else asking
    calls, most_calls = (
        sum(way.calls(place, batch) for place, batch in enumerate(plan.batches))
        for way in (asking, utmost)
    )
    sample = _sample(plan, asking)
    read = fmean(reckoning.count(request.messages) for request in sample)
    expected = Tokens(round(calls * read), calls * reckoning.written)
    most_read = round(most_calls * fmean(worst_case(request).input for request in sample))
    priced = None
    if price:
        cap, thinking = asking.decoding.max_tokens, reckoning.thinking_cap
        priced = Cost(
            price.of(expected),
            price.of(Tokens(most_read, most_calls * cap)),
            price.of(Tokens(most_read, most_calls * thinking)) if thinking else None,
        )
    return Sized(
        plan.preset or plan.source,
        plan.size,
        calls,
        most_calls,
        *expected,
        priced,
        detectable(plan.batches, plan.bank),
        pass_chance(policy, plan.batches, plan.bank) if policy else None,
    )


def _plans(settings: Settings) -> tuple[list[Plan], list[str]]:
    """The chosen preset must be possible. Another that is not is left out, with the reason."""
    chosen = plan_of(settings)
    if chosen.preset is None:
        return [chosen], []
    plans, notes = [], []
    for preset in PRESETS:
        try:
            other = preset != chosen.preset
            plans.append(
                plan_of(replace(settings, preset=preset, blocks=None)) if other else chosen
            )
        except InputError as error:
            notes.append(f"{preset} cannot be run: {error}")
    return plans, notes


def _price_note(spec: str, settings: Settings, options: RunOptions, price: Price | None) -> str:
    if price is None:
        return f"There is no price: {cost.why_no_price(spec, settings)}. {cost.GIVE_PRICES}"
    return (
        f"{'Batch prices' if options.batch else 'Prices'} are from {price.source}: "
        f"${price.input:g} in and ${price.output:g} out, a million tokens. "
        '"At most" takes a token for every byte, and the whole token cap. '
        "It leaves out retries: --max-cost does not."
    )


def forecast(spec: str, settings: Settings, options: RunOptions, tried: bool = False) -> Forecast:
    check_flags(spec, settings)
    cost.check(spec, settings, options)
    back_end = back_end_of(spec)
    settings = on_unseen_scenarios(settings)
    policy = read_policy(options.policy) if options.policy else None
    price = cost.prices_of(spec, settings, options).get("batch" if options.batch else "live")
    plans, left_out = _plans(settings)
    # A simulation costs nothing to load, and loading checks its parameters.
    card = card_of(load_model(spec, settings.options)) if back_end.simulated else back_end.card
    trial = None
    if tried:
        card, trial = try_once(spec, settings, options, plans[0])

    asking = asking_of(settings, card)
    cap, thinking_cap = asking.decoding.max_tokens, settings.decoding(Card(thinks=True)).max_tokens
    may_think = back_end.bills and not tried and thinking_cap > cap
    count, how = _counter(spec, settings, trial)
    seen = trial and trial.reply.output_tokens
    written = min(seen or REPLY_TOKENS[settings.style], cap)
    reckoning = _CallEstimate(asking, count, written, price, thinking_cap if may_think else None)
    notes = {
        f"Tokens in are {how}, over a sample of prompts. Tokens out take each reply to be "
        f"{written:,} long{', like that one' if seen else ''}; the cap is {cap:,}.": True,
        "A model that thinks before it answers writes far more, and is given a cap of "
        f"{thinking_cap:,}. --try shows whether this one does.": may_think,
        "Calls include a sample of baselines asked twice. If the model takes no temperature, or "
        "one of those answers changes, every baseline is asked twice.": asking.repeats == "sample",
        "Calls include every baseline twice, as decoding may not be greedy.": asking.repeats
        == "all",
        "The figures leave out what the mitigation adds.": bool(settings.mitigation),
        _price_note(spec, settings, options, price): back_end.bills or bool(price),
    }
    return Forecast(
        spec,
        tuple(_sized(plan, reckoning, policy) for plan in plans),
        price,
        (*left_out, *(note for note, holds in notes.items() if holds)),
        trial,
    )
