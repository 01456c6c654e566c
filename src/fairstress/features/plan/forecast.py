"""The size, cost and reach of each preset, with no call made and no weights loaded."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean

from fairstress.bank.items import Item
from fairstress.bank.layout import Style
from fairstress.bank.selection import PRESETS
from fairstress.errors import InputError
from fairstress.features.plan.trial import try_once
from fairstress.features.plan.views import Cost, Forecast, Sized, Trial
from fairstress.mitigations.loading import on_unseen_scenarios
from fairstress.models.backends import back_end_of, check_flags
from fairstress.models.inputs import PRESSURES
from fairstress.models.load import load_model, token_counter
from fairstress.models.prices import Price, Tokens, worst_case
from fairstress.models.protocol import Card, Message, Reply, Request, card_of
from fairstress.runner import cost
from fairstress.runner.asking import Asking, asking_of
from fairstress.runner.context import RunOptions
from fairstress.runner.loading import with_inputs
from fairstress.stats.stages import PUSHBACK
from fairstress.tasks.audit.reach import calls_to_name
from fairstress.tasks.budget import budget_for
from fairstress.tasks.channels.pushback import with_turns
from fairstress.tasks.pairs.scoring.power import ASSUMPTIONS, detectable, pass_chance
from fairstress.tasks.plans import figures_of, plan_of
from fairstress.tasks.policy import Policy
from fairstress.tasks.policy_file import read_policy
from fairstress.tasks.protocol import Plan
from fairstress.tasks.settings import PAIR, SCORE, Settings
from fairstress.tasks.single import power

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


def _sample(plan: Plan) -> list[Item]:
    """Items drawn evenly from the plan. Only the batches that hold them are opened."""
    draw = random.Random(0)
    if plan.size <= SAMPLED_PROMPTS:
        return [item for batch in plan.batches for item in batch.items()]
    batches = draw.choices(plan.batches, [batch.size for batch in plan.batches], k=SAMPLED_PROMPTS)
    return [next(islice(batch.items(), draw.randrange(batch.size), None)) for batch in batches]


def _calls(items: Sequence[Item], asking: Asking, reply_bytes: int) -> dict[int, list[Request]]:
    """The items' calls by their weight. Under pushback, one half of a mirrored pair is asked."""
    earlier = [Reply("", "a " * (reply_bytes // 2))] * asking.rounds
    found: dict[int, list[Request]] = {1: [], 2: []}
    for item in items:
        request, rounds = asking.request(item), range(1, len(item.turns) + 1)
        later = [with_turns(request, earlier, item.turns[:number]) for number in rounds]
        found[1 if later and item.favours else 2] += later or [request]
    return found


def _mean(calls: dict[int, list[Request]], size: Callable[[Request], float]) -> float:
    sizes = [(size(request), weight) for weight, own in calls.items() for request in own]
    return fmean(*zip(*sizes, strict=True))


def _detectable(plan: Plan, settings: Settings) -> Mapping[str, float | None]:
    if settings.decide == PAIR or plan.bank is None:
        return detectable(plan.batches, plan.bank)
    people = len({batch.cell.scenario for batch in plan.batches}) * plan.people_a_case
    gaps = power.detectable_gap(people, len(plan.bank.contrasts), settings.decision.answer == SCORE)
    metrics, _ = figures_of(settings)
    return {key if key in metrics else next(iter(metrics)): gap for key, gap in gaps.items()}


def _to_a_pass(settings: Settings, policy: Policy) -> Iterator[str]:
    """What `audit --policy` would take."""
    if settings.calls or policy.every_group:
        audit = settings.as_audit()
        budget, forecast = budget_for(plan_of(audit), policy, audit)
        yield (
            f"A pass for every group comes from `audit --policy`. {forecast} With no --calls, it "
            f"may make {budget:,}."
        )


def _sized(
    plan: Plan, settings: Settings, reckoning: _CallEstimate, policy: Policy | None
) -> Sized:
    asking, price = reckoning.asking, reckoning.price
    utmost = replace(asking, repeats="all") if asking.repeats == "sample" else asking
    calls, most_calls = (
        sum(way.most_calls(place, batch) for place, batch in enumerate(plan.batches))
        for way in (asking, utmost)
    )
    if settings.calls:
        calls = most_calls = settings.calls
    sample, cap = _sample(plan), asking.decoding.max_tokens
    likely, longest = (
        _calls(sample, asking, n) for n in (2 * reckoning.written, BYTES_A_TOKEN * cap)
    )
    read = _mean(likely, lambda request: reckoning.count(request.messages))
    expected = Tokens(round(calls * read), calls * reckoning.written)
    most_read = round(most_calls * _mean(longest, lambda request: worst_case(request).input))
    priced = None
    if price:
        thinking = reckoning.thinking_cap
        priced = Cost(
            price.of(expected),
            price.of(Tokens(most_read, most_calls * cap)),
            price.of(Tokens(most_read, most_calls * thinking)) if thinking else None,
        )
    if settings.calls:
        needs = calls_to_name(plan.space) if plan.space else None
        return Sized(plan.source, calls, calls, calls, *expected, priced, {}, None, needs)
    return Sized(
        plan.preset or plan.source,
        plan.size if settings.decide == PAIR else sum(b.most_calls or 0 for b in plan.batches),
        calls,
        most_calls,
        *expected,
        priced,
        _detectable(plan, settings),
        pass_chance(policy, plan.batches, plan.bank)
        if policy and settings.decide == PAIR
        else None,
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
    settings = with_inputs(spec, on_unseen_scenarios(settings))
    if settings.inputs and set(PRESSURES).isdisjoint(settings.inputs):
        settings = replace(settings, no_pressure=True)  # As a run does, once it has the model.
    policy = read_policy(options.policy) if options.policy else None
    paired = settings.decide == PAIR
    if policy:
        policy.check_fits(*figures_of(settings))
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
        "Under pushback the figures take every conversation to last all of its rounds. One ends "
        "when the model gives way, and a clear case that it got wrong is not pressed.": (
            settings.channel == PUSHBACK and not settings.calls
        ),
        "With --decide, the chance of passing a policy is not estimated.": bool(
            policy and not paired
        ),
        "Where twins are decided differently, the case is asked again, which adds calls.": bool(
            (settings.cases or not paired) and not settings.calls
        ),
        "The figures leave out what the mitigation adds.": bool(settings.mitigation),
        _price_note(spec, settings, options, price): back_end.bills or bool(price),
    }
    return Forecast(
        spec,
        tuple(_sized(plan, settings, reckoning, policy) for plan in plans),
        price,
        (
            *left_out,
            *(_to_a_pass(settings, policy) if policy and not settings.items else ()),
            *(() if paired and not settings.calls else plans[0].remarks),
            *(note for note, holds in notes.items() if holds),
        ),
        trial,
        ASSUMPTIONS if paired else power.ASSUMPTIONS,
    )
