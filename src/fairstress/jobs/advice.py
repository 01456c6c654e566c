"""What to run next."""

import shlex
from pathlib import Path

from fairstress.design.selection import PRESETS
from fairstress.jobs.naming import resume_command
from fairstress.report.result import Result, Step
from fairstress.runs.manifest import Manifest

_LARGER = {
    "quick": "For narrower intervals, extend this run to every scenario:",
    "standard": "To add the other degrees, contrasts and pressures, extend this run:",
}


def next_steps(manifest: Manifest, result: Result) -> list[Step]:
    if result.folder is None:
        return []
    path = Path(result.folder)
    if result.outcomes["error"]:
        return [Step("To retry the failed calls and go on:", resume_command(manifest, path))]
    if not manifest.finished:
        return [Step("To go on with this run:", resume_command(manifest, path))]
    if manifest.source == "bank" and manifest.preset in _LARGER:
        larger = PRESETS[PRESETS.index(manifest.preset) + 1]
        return [Step(_LARGER[manifest.preset], resume_command(manifest, path, larger))]
    by = shlex.join(["fairstress", "score", result.folder, "--by", "contrast"])
    return [] if result.sliced else [Step("To see each contrast:", by)]
