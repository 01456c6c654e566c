"""Read Inspect's logs and model outputs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fairstress.errors import InputError, require
from fairstress.formats.logs.records import SAMPLED, HarnessLog, metadata_in

_STOPS = {"max_tokens": "length", "model_length": "length", "content_filter": "refusal"}


def _config(events: Sequence[Any]) -> Any:
    """The settings of a sample's call, after the command line has overridden the task's."""
    return next((event.config for event in reversed(events) if event.event == "model"), None)


def reply_of(output: Any, events: Sequence[Any]) -> tuple[str | None, str]:
    """The text, and why it stopped. Inspect's hf provider never reports its cap, so we count."""
    if not output.choices or (output.error and output.stop_reason not in _STOPS):
        return None, "error"
    config = _config(events)
    cap = config and config.max_tokens
    spent = cap and output.usage and output.usage.output_tokens >= cap
    return output.completion, _STOPS.get(output.stop_reason, "length" if spent else "stop")


def read(path: Path) -> HarnessLog:
    require("inspect", "Reading Inspect's log", "inspect_ai")
    from inspect_ai.log import read_eval_log

    try:
        log = read_eval_log(path, format="json" if path.suffix.lower() == ".json" else "eval")
    except Exception as error:  # Inspect raises zip, compression, JSON and schema errors.
        why = next(iter(str(error).splitlines()), "") or type(error).__name__
        raise InputError(
            f"Cannot read {path} as a log of Inspect's: {why[:200]}\n"
            "Give the file as Inspect wrote it, or lm-eval's samples_fairstress_*.jsonl."
        ) from None
    answers, sampled = [], False
    for sample in log.samples or ():
        metadata = metadata_in(sample.metadata, f"{path}, sample {sample.id}")
        # A message may quote a key or a request, so only the kind of error is kept.
        cause = sample.error.message.partition("(")[0][:60] if sample.error else None
        text, stop = (None, "error") if sample.error else reply_of(sample.output, sample.events)
        answers.append(metadata.answer(str(sample.input), text, stop)._replace(cause=cause))
        config = _config(sample.events)
        sampled |= bool(config and config.temperature)
    if not answers:
        raise InputError(
            f"{path} holds no samples. Run the task again, and without --no-log-samples."
        )
    remarks = (SAMPLED,) if sampled else ()
    return HarnessLog(log.eval.model, answers, log.eval.config.epochs or 1, remarks)
