"""The ordinary runs that `mitigate` is made of, all from one loaded model and under one clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from fairstress.errors import InputError
from fairstress.experiments.plans import Plan
from fairstress.experiments.settings import Settings
from fairstress.features.run.run import asking_of, manifest_of
from fairstress.mitigations.loading import mitigated
from fairstress.models.protocol import Model, Reply, Request, card_of
from fairstress.runner.asking import Asking, backlog
from fairstress.runner.limits import Deadline, Ending, FailureGuard, Limit
from fairstress.runner.loop import Feed, ask_live, fill
from fairstress.runner.writer import Writer, open_writer
from fairstress.scoring.scored import Scored
from fairstress.views.progress import progress
from fairstress.views.words import counted


class Unfinished(Exception):
    """Nothing more can be done in this sitting."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending


@dataclass(frozen=True)
class Share:
    """The items of one split."""

    settings: Settings
    plan: Plan

    @property
    def scenarios(self) -> set[str]:
        return {batch.cell.scenario for batch in self.plan.batches}


class _FailuresOnly(FailureGuard):
    """A method that makes the replies unreadable is a result, and no reason to stop."""

    def record(self, request: Request, reply: Reply) -> None:
        super().record(request, reply if reply.stop == "error" else reply._replace(stop="refusal"))


class Asker:
    def __init__(
        self, model: Model, spec: str, out: Path, minutes: float | None, shown: bool
    ) -> None:
        self.model, self.spec, self.out, self.shown = model, spec, out, shown
        self.calls = 0
        self._limits: list[Limit] = [Deadline(minutes)] if minutes else []

    def check_the_time(self) -> None:
        for limit in self._limits:
            if isinstance(ending := limit.allow(()), Ending):
                raise Unfinished(ending)

    def run(self, name: str, share: Share, mitigation: Path | None = None) -> Scored:
        """The finished run in the folder `name`, with no failed call left in it."""
        settings = replace(share.settings, mitigation=str(mitigation) if mitigation else None)
        model = mitigated(self.model, self.spec, settings) if mitigation else self.model
        plan, path, card = share.plan, self.out / name, card_of(model)
        asking = asking_of(settings, card)
        identity = {**card.identity, "token_cap": asking.decoding.max_tokens}
        wanted = manifest_of(self.spec, settings, plan).model_copy(
            update={"identity": identity, "repeats": asking.repeats}
        )
        guard = _FailuresOnly if mitigation else FailureGuard
        ask = partial(self._ask, name, model, plan, asking, partial(guard, settings.answer_field))
        with open_writer(path, wanted, plan.bank) as writer:
            manifest = writer.folder.manifest
            if manifest.planned > plan.size:
                raise InputError(
                    f"{path} holds more items than are now asked for, so it cannot be paired with "
                    "the others. Give a --test-blocks as large as before, or another --out."
                )
            if manifest.planned < plan.size:
                writer.update(planned=plan.size, finished=False)
            scored = ask(writer)
            if writer.folder.manifest.repeats == "sample" and scored.counts.varied:
                writer.update(repeats="all")
                scored = ask(writer)
            if errors := scored.counts.outcomes["error"]:
                causes = (key[1] for key, _ in scored.counts.causes.most_common() if "error" in key)
                reason = f"{counted(errors, 'call')} failed in {path}: {next(causes, 'no cause')}."
                raise Unfinished(Ending("stopped", reason))
            if scored.counts.outcomes.total() != plan.size:
                raise InputError(
                    f"{path} has been extended, so it cannot be paired with the others. Move it "
                    "elsewhere, and its items will be asked again."
                )
            writer.update(finished=True)
        return scored

    def _ask(
        self,
        name: str,
        model: Model,
        plan: Plan,
        asking: Asking,
        guard: "partial[FailureGuard]",
        writer: Writer,
    ) -> Scored:
        asking = replace(asking, repeats=writer.folder.manifest.repeats)
        left = backlog(writer.folder, plan.batches, asking)
        with progress(name, left.total, left.done, self.shown) as advance:
            limits: Sequence[Limit] = [guard(left.failed), *self._limits]
            feed = Feed(left.requests(), writer, limits, advance)
            ending = fill(writer, feed, partial(ask_live, model))
        self.calls += feed.taken
        if ending != Ending():
            raise Unfinished(ending)
        return Scored(writer.folder.path)
