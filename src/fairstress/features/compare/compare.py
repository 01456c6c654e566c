"""Set two or more stored runs side by side, on what they have in common."""

import difflib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fairstress.bank.layout import STANDARD
from fairstress.errors import InputError
from fairstress.features.compare.comparison import Comparison
from fairstress.features.compare.record import Compared, RunPair
from fairstress.results.bounds import bounds_of
from fairstress.stats import paired
from fairstress.stats.slices import By, check_slicing
from fairstress.stats.stages import NOTE
from fairstress.storage.changes import describe_changes
from fairstress.tasks.protocol import Common
from fairstress.tasks.scored import Scored, common

RunLike = Scored | str | os.PathLike[str]
"""A `Run` is a path."""
_TEXTS = ("system", "template", "chat_template")


def opened(run: RunLike) -> Scored:
    if isinstance(run, Scored):
        return run
    if not isinstance(run, str | os.PathLike):
        raise InputError(f"{str(run)[:60]} is not a run. Give a Run, or the path of its folder.")
    # Opened afresh, since a run may have been extended since a Run was made of it.
    return Scored(Path(run))


def _described(run: Scored) -> dict[str, Any]:
    manifest = run.folder.manifest
    identity = dict(manifest.identity)
    settings = {"channel": NOTE, **manifest.settings}
    # The precision that was taken counts, whether or not it was asked for.
    if "dtype" in identity:
        settings["dtype"] = identity.pop("dtype")
    # A model's own seed must not hide the setting of the same name.
    identity = {f"model's {key}": value for key, value in identity.items()}
    return {"model": manifest.model, "preset": manifest.preset, **settings, **identity}


def changes(before: Scored, after: Scored) -> tuple[str, ...]:
    return tuple(describe_changes(_described(before), _described(after)))


def _edits(before: Scored, after: Scored) -> dict[str, tuple[str, ...]]:
    """The changed lines of each text, since two long prompts may differ only near their ends."""
    found = {}
    for key in _TEXTS:
        was, now = (
            str(run.folder.manifest.settings.get(key) or (STANDARD if key == "template" else ""))
            for run in (before, after)
        )
        lines = list(difflib.unified_diff(was.splitlines(), now.splitlines(), n=0, lineterm=""))
        if edited := tuple(line for line in lines[2:] if not line.startswith("@@")):
            found[key] = edited
    return found


def names_of(runs: Sequence[Scored]) -> list[str]:
    """The shortest way of telling the runs apart."""
    manifests, paths = [run.folder.manifest for run in runs], [run.folder.path for run in runs]
    models = [str(manifest.settings.get("tag") or manifest.model) for manifest in manifests]
    channels = [manifest.settings.get("channel", NOTE) for manifest in manifests]
    for names in (
        models,
        [f"{model} ({channel})" for model, channel in zip(models, channels, strict=True)],
        [path.resolve().name for path in paths],
        [str(path) for path in paths],
    ):
        if len(set(names)) == len(runs):
            return names
    return [f"{path} ({number})" for number, path in enumerate(paths, 1)]


def _on_correct(shared: Common, place: tuple[int, int], tables: int) -> list[paired.Difference]:
    if not shared.correct:
        return []
    before, after = (shared.correct[run] for run in place)
    every = paired.differences(before, after, tables=tables)
    return [d for d in every if d.metric in shared.needs_correct and d.degree]


def _pair(
    stored: Sequence[Scored], shared: Common, place: tuple[int, int], by: Sequence[str], pairs: int
) -> RunPair:
    """The `pairs` of a comparison share one 5% chance of a false difference."""
    i, j = place
    before, after = shared.counts[i], shared.counts[j]
    changed = paired.changes(before, after, by, pairs)
    return RunPair(
        before=i,
        after=j,
        differences=tuple(changed.differences),
        on_correct=tuple(_on_correct(shared, place, pairs * (len(by) + 2))),
        changes=changes(stored[i], stored[j]),
        edits=_edits(stored[i], stored[j]),
        harms=tuple(changed.harms),
        tested=tuple(changed.tested[0]),
        bounds=tuple(bounds_of(changed.tested, after.rules.gaps, after.groups)),
        later=tuple(changed.later),
    )


def _places(runs: int) -> list[tuple[int, int]]:
    return [(0, i) for i in range(1, runs)] + [(i - 1, i) for i in range(2, runs)]


def compare(*runs: RunLike, by: By = None) -> Comparison:
    """Each run's figures on the blocks that all hold, and the paired differences between them.

    Every run is set against the first, and from the third on also against the one before it.
    """
    if len(runs) < 2:
        raise InputError("A comparison needs two runs or more. Give each one's folder.")
    stored, places = [opened(run) for run in runs], _places(len(runs))
    shared, compared = common(stored, correct=True), []
    slicings = check_slicing(by, shared.counts[0].slicings)
    for number, (run, name) in enumerate(zip(stored, names_of(stored), strict=True)):
        result = run.named(shared.result(number)).sliced_by(slicings)
        compared.append(Compared(name, result, shared.left_out[number], shared.unmatched[number]))
    return Comparison(
        runs=tuple(compared),
        pairs=tuple(_pair(stored, shared, place, slicings, len(places)) for place in places),
        blocks=shared.blocks,
        items=shared.items,
        size=shared.size,
        fields=shared.fields,
        remarks=shared.remarks,
    )
