"""Score the log of a FairStress task that Inspect or lm-eval ran."""

from dataclasses import replace
from pathlib import Path

from fairstress.errors import InputError
from fairstress.formats.logs import inspect_ai, lm_eval
from fairstress.formats.logs.records import HarnessLog, table_of
from fairstress.results.result import Result
from fairstress.stats.slices import By, check_slicing
from fairstress.storage.manifest import NAME
from fairstress.tasks.item_files.names import bank_naming
from fairstress.tasks.pairs.evidence import result_of_pairs
from fairstress.tasks.pairs.scoring.counting import count

_READERS = {".eval": inspect_ai.read, ".json": inspect_ai.read, ".jsonl": lm_eval.read}
_PATTERNS = ("*_fairstress_*.eval", "*_fairstress_*.json", "samples_fairstress_*.jsonl")


def log_at(path: Path) -> Path | None:
    """The log that a path means: itself, or the only one in a folder that is not a run."""
    if path.is_file():
        return path
    if not path.is_dir() or (path / NAME).exists():
        return None
    logs = sorted(
        log for name in _PATTERNS for below in ("", "*/") for log in path.glob(below + name)
    )
    if len(logs) > 1:
        raise InputError(f"{path} holds {len(logs)} logs. Name one, such as {logs[-1]}")
    return logs[0] if logs else None


def remarks_on_log(log: HarnessLog, asked: int) -> tuple[str, ...]:
    if asked >= (planned := log.answers[0].metadata.planned):
        return log.remarks
    return (
        *log.remarks,
        f"The log has {asked:,} of the task's {planned:,} items, as after --limit or an "
        "early stop. Only complete blocks are scored, so that both groups are asked alike.",
    )


def result_of_log(log: HarnessLog, by: By = None) -> Result:
    table = table_of(log.answers, log.samples)
    bank = bank_naming(table["contrast"].unique())
    counts = count([table], bank)
    result = result_of_pairs(log.model, counts, bank).sliced_by(by)
    remarks = remarks_on_log(log, len(table))
    planned = log.answers[0].metadata.planned
    return replace(result, planned=planned, remarks=(*result.remarks, *remarks))


def read_log(path: Path, model: str | None = None) -> HarnessLog:
    if path.suffix.lower() not in _READERS or path.name == NAME:
        raise InputError(
            f"{path} is not a run or a log. Give a run's folder, Inspect's .eval or .json file, "
            "or lm-eval's samples_fairstress_*.jsonl."
        )
    log = _READERS[path.suffix.lower()](path)
    return log._replace(model=model or log.model)


def score_log(path: Path, by: By = None, model: str | None = None) -> Result:
    check_slicing(by)
    return result_of_log(read_log(path, model), by)
