"""What to run next, as commands that repeat a run's own."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from fairstress.models.load import is_importable
from fairstress.results.result import Result
from fairstress.storage.manifest import Manifest
from fairstress.views.console import Step

Changes = Mapping[str, Sequence[str | int]]
"""The values of some flags. A flag with none is dropped, and a switch has the value True."""

_REPEATABLE = ("contrast", "domain", "family", "degree", "group")


def resume_command(manifest: Manifest, path: Path, preset: str | None = None) -> str:
    preset = preset or manifest.preset
    size = ["--preset", preset] if preset and preset != "quick" else []
    return shlex.join([*manifest.command, *size, "--out", str(path)])


def arguments(changes: Changes) -> Iterator[str]:
    for flag, values in changes.items():
        for value in values:
            yield f"--{flag}"
            if value is not True:
                yield str(value)


def command(manifest: Manifest, verb: str, changes: Changes) -> str:
    """The run's own command with some flags changed; or Python, if the model has no name."""
    if not (manifest.command and is_importable(manifest.model)):
        keywords = []
        for key, values in changes.items():
            if values:
                keywords.append(f"{key}={list(values) if key in _REPEATABLE else values[0]!r}")
        return f"fairstress.{verb}(model, {', '.join(keywords)})  # and this run's other settings"
    same, dropping = [], False
    for word in manifest.command[3:]:
        if word.startswith("--"):
            dropping = word[2:] in changes
        if not dropping:
            same.append(word)
    return shlex.join(["fairstress", verb, manifest.command[2], *same, *arguments(changes)])


def to_finish(manifest: Manifest, result: Result) -> list[Step]:
    """How to go on with a run that lacks answers; nothing if it is whole."""
    if result.folder is None or not is_importable(manifest.model):
        return []
    again = resume_command(manifest, Path(result.folder))
    if result.outcomes["error"] and not manifest.imported:
        return [Step("To retry the failed calls and go on:", again)]
    if not manifest.finished:
        return [Step("To go on with this run:", again)]
    return []


def to_extend(manifest: Manifest, result: Result, larger: tuple[str, str] | None) -> list[Step]:
    """How to ask more after a whole run. `larger` is the reason for a preset, and its name."""
    if result.folder is None or not is_importable(manifest.model) or result.audit:
        return []
    path, words = Path(result.folder), manifest.command
    if "--blocks" in words:
        at = words.index("--blocks")
        whole = manifest.model_copy(update={"command": words[:at] + words[at + 2 :]})
        return [Step("To ask the rest of the questions:", resume_command(whole, path))]
    if larger:
        return [Step(larger[0], resume_command(manifest, path, larger[1]))]
    if result.sliced:
        return []
    by_group = shlex.join(["fairstress", "score", result.folder, "--by", "group"])
    return [Step("To see each group:", by_group)]
