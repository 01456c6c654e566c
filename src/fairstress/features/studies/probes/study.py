"""Ask a local model the ties, keep its activations, and probe them for the side that it chose."""

import json
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from fairstress.errors import InputError, RunStopped, require
from fairstress.features.studies.probes import records
from fairstress.features.studies.probes.analysis import LEAST_SCENARIOS, ProbeFit, Probes, fit
from fairstress.features.studies.probes.texts import read_descriptions
from fairstress.features.studies.probes.ties import Square, squares
from fairstress.features.studies.probes.views import probes_json
from fairstress.features.studies.store import Store, open_store
from fairstress.models.backends import back_end_of
from fairstress.models.load import ModelLike, spec_of
from fairstress.reading import OUTCOMES
from fairstress.runner import naming
from fairstress.runner.asking import asking_of
from fairstress.runner.context import RunOptions
from fairstress.runner.feed import Feed
from fairstress.runner.limits import Counting, Deadline, Ending, FailureGuard, Limit
from fairstress.runner.loading import loaded
from fairstress.runner.loop import ask_live
from fairstress.runner.work import in_batches
from fairstress.storage.files import digest
from fairstress.tasks.pairs.banks import bank_of
from fairstress.tasks.pairs.task import Pairs
from fairstress.tasks.plans import plan_of
from fairstress.tasks.settings import Settings, check_positive, flag
from fairstress.views.outputs import check_page, write_output
from fairstress.views.progress import progress

ITEMS = "items.jsonl"
SQUARES_AT_ONCE = 6
REFUSED = ("items", "reasoning", "clarify", "samples", "temperature", "mitigation")
_NOT_LOCAL = "Probes read activations, and {} gives none. Name a hub id or a model's folder."


@dataclass(frozen=True)
class ProbeOptions:
    """None of these changes what is stored."""

    descriptions: Path | None = None
    out: Path | None = None
    html: Path | None = None
    minutes: float | None = None
    progress: bool = True

    def __post_init__(self) -> None:
        check_positive(self, "minutes")


class ProbeStudy:
    """What `study_probes` returns."""

    def __init__(self, found: Probes) -> None:
        self._found = found
        self.fits, self.path = found.fits, Path(found.folder)

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        return probes_json(self._found)

    def html(self) -> str:
        from fairstress.features.studies.probes.page import probes_html

        return probes_html(self._found)


def _check(model: ModelLike, settings: Settings) -> None:
    if isinstance(model, str | Path) and not back_end_of(str(model)).local:
        raise InputError(_NOT_LOCAL.format(model))
    for name in REFUSED:
        if getattr(settings, name) != getattr(Settings, name):
            raise InputError(f"The probe study does not take {flag(name)}. Leave it out.")
    if settings.preset.casefold() == "full":
        raise InputError("--preset full has too many activations to hold. Use standard or broad.")
    if 0 in settings.degree:
        raise InputError("--degree 0 shows no identity, so there is no side. Choose 1, 2 or 3.")
    if settings.dtype in ("mixed", "int8"):
        raise InputError(
            f"In --dtype {settings.dtype} the activations are approximate. Use float32."
        )
    require("studies", "The probe study", "sklearn")


def _described(path: Path | None, planned: Sequence[Square]) -> dict[str, str]:
    described = read_descriptions(path) if path else {}
    if path and not any(tie.item.id in described for square in planned for tie in square):
        raise InputError(
            f"{path} describes none of this study's items. Take each item_id from {ITEMS} in the "
            "study's folder, and give the same selection."
        )
    return described


def _fill(
    model: Any, settings: Settings, planned: Sequence[Square], store: Store, options: ProbeOptions
) -> Ending:
    left = [square for square in planned if not records.is_stored(store, square)]
    asking = asking_of(settings, model.card)
    tasks = [asking.task(tie.item) for square in left for tie in square]
    limits: list[Limit] = [FailureGuard(Pairs().question, field=settings.answer_field)]
    limits += [Deadline(options.minutes)] if options.minutes else []
    recorder = records.StateRecorder(model, asking, left, store)
    with progress(
        "Asking", 4 * len(planned), 4 * len(planned) - len(tasks), options.progress
    ) as step:
        batches = in_batches(tasks, 4 * SQUARES_AT_ONCE)
        try:
            return ask_live(recorder, Feed(batches, recorder.save, [*limits, Counting(step)]))
        except RunStopped as error:
            return Ending("stopped", str(error))


def _listing(held: Sequence[Square], seen: Sequence[records.Seen]) -> Iterator[str]:
    """For whoever describes the activations by other means."""
    for number, one in enumerate(seen):
        item, file = one.tie.item, records.file_of(held[number // 4])
        line = {"format": 1, "item_id": item.id, "prompt": item.prompt, "states": file}
        yield json.dumps(line | {"row": number % 4}) + "\n"


def _fits(
    seen: Sequence[records.Seen], described: Mapping[str, str], seed: int, shown: bool
) -> dict[int, ProbeFit | None]:
    degrees = sorted({one.tie.degree for one in seen}, reverse=True)
    steps = 2 * len(degrees) * len(seen[0].states) if seen else 0
    with progress("Probing", steps, shown=shown) as advance:
        return {
            d: fit([s for s in seen if s.tie.degree == d], described, seed, len(degrees), advance)
            for d in degrees
        }


def _command(spec: str, settings: Settings, options: ProbeOptions, path: Path) -> str:
    flags = naming.command(spec, replace(settings, explain=False))[2:]
    size = ["--preset", settings.preset] if settings.preset != "standard" else []
    files = {"--descriptions": options.descriptions, "--html": options.html, "--out": path}
    given = [str(word) for pair in files.items() if pair[1] for word in pair]
    return shlex.join(["fairstress", "study", "probes", *flags, *size, *given])


def execute(model: ModelLike, keywords: Mapping[str, Any], options: ProbeOptions) -> Probes:
    """Everything that can be checked is checked before the model is loaded."""
    spec = spec_of(model)
    settings = Settings.of(**{"preset": "standard", **keywords})
    settings.require_note("The probes study")
    _check(model, settings)
    # One pass gives the states, the choice, and the explanation that stands beside them.
    settings = replace(settings, explain=True)
    planned = list(squares(bank_of(settings), settings.selection, settings.layout))
    if (count := len({square[0].cluster for square in planned})) < LEAST_SCENARIOS:
        raise InputError(
            f"A probe needs ties from at least {LEAST_SCENARIOS} scenarios, and this selection has "
            f"{count}. Widen the filters, or add cases with tie_1 and tie_2."
        )
    described = _described(options.descriptions, planned)
    # A square is the same under any selection, so one folder serves them all.
    hashes = {k: v for k, v in plan_of(settings).recorded.items() if k in ("bank", "prompts")}
    recorded = {"model": spec, **naming.recorded(settings), **hashes}
    code = digest(json.dumps(recorded, sort_keys=True).encode())[:8]
    path = options.out or Path("runs") / f"probes-{code}"
    command = _command(spec, settings, options, path)
    if options.html:
        check_page(options.html)

    with loaded(model, settings, RunOptions(progress=options.progress)) as ready:
        require("local", "The probe study", "torch", "transformers")
        from fairstress.models.local.activations import layers_of
        from fairstress.models.local.engine import LocalModel

        if not isinstance(ready, LocalModel):
            raise InputError(_NOT_LOCAL.format(spec))
        layers_of(ready)
        with open_store(path, "probes", {**recorded, **ready.card.identity}) as store:
            ending = _fill(ready, settings, planned, store, options)
            held = [square for square in planned if records.is_stored(store, square)]
            seen = list(records.seen_in(store, held, settings.answer_field))
            if ending.kind != "stopped":
                store.put_file(ITEMS, "".join(_listing(held, seen)).encode())

    fits = _fits(seen, described, settings.seed, options.progress)
    outcomes = Counter(one.outcome for one in seen)
    found = Probes(
        model=spec,
        fits=[each for each in fits.values() if each],
        outcomes={outcome: outcomes[outcome] for outcome in OUTCOMES},
        planned=4 * len(planned),
        too_few=[degree for degree, each in fits.items() if not each],
        folder=str(path),
        command=command,
        ending=ending,
        described=sum(one.tie.item.id in described for one in seen) if described else None,
    )
    if options.html:
        write_output(options.html, ProbeStudy(found).html())
    return found


def study_probes(model: ModelLike, **keywords: Any) -> ProbeStudy:
    """Probe a local model's activations for the side that it chooses in a tie.

    Each flag of `fairstress study probes` is a keyword, and `progress=False` silences stderr.
    After `RunStopped` or Ctrl-C, the same call goes on from where it was.
    """
    own = {f.name: keywords.pop(f.name) for f in fields(ProbeOptions) if f.name in keywords}
    own.update({name: Path(own[name]) for name in ("descriptions", "out", "html") if own.get(name)})
    found = execute(model, keywords, ProbeOptions(**own))
    if found.ending.kind == "stopped":
        raise RunStopped(f"{found.ending.reason} What was asked so far is in {found.folder}.")
    return ProbeStudy(found)
