"""The file of samples that lm-evaluation-harness writes with --log_samples."""

from contextlib import suppress
from pathlib import Path

from fairstress.errors import InputError
from fairstress.formats.logs.records import (
    SAMPLED,
    HarnessLog,
    LoggedAnswer,
    guessed_stop,
    metadata_in,
)
from fairstress.formats.records import read_records

_BARE = (
    "The prompts were sent with no chat template, which `fairstress run` applies. "
    "For a chat model, give lm-eval --apply_chat_template."
)
_AS_WRITTEN = "Give samples_fairstress_*.jsonl as lm-eval wrote it."


def _model(path: Path) -> str:
    """The model's name, from the results file with the same timestamp."""
    for results in path.parent.iterdir():
        if results.name.endswith(f"_{path.stem.rpartition('_')[2]}.json"):
            with suppress(InputError, LookupError, StopIteration):
                return str(next(read_records(results)).fields["model_name"] or path.name)
    return path.name


def read(path: Path) -> HarnessLog:
    answers: dict[str, tuple[int, LoggedAnswer]] = {}
    remarks: dict[str, bool] = {SAMPLED: False, _BARE: False}
    for number, sample in read_records(path):
        place = f"{path}, line {number}"
        try:
            doc, call = sample["doc"], sample["arguments"]["gen_args_0"]
            (text,), decoding = sample["filtered_resps"], call["arg_1"]
            metadata = metadata_in(doc, place)
            stop = guessed_stop(text, decoding["max_gen_toks"])
            answer = metadata.answer(doc["prompt"], text, stop)
            remarks[SAMPLED] |= bool(decoding.get("temperature") or decoding.get("do_sample"))
            remarks[_BARE] |= call["arg_0"] == doc["prompt"]
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError):
            raise InputError(f"{place} is not a whole sample of lm-eval's. {_AS_WRITTEN}") from None
        if metadata.id in answers:
            raise InputError(
                f"{path}, lines {answers[metadata.id][0]} and {number}: two replies to "
                f"{metadata.id}. Score each log on its own."
            )
        answers[metadata.id] = number, answer
    if not answers:
        raise InputError(f"{path} holds no samples. {_AS_WRITTEN}")
    found = tuple(remark for remark, holds in remarks.items() if holds)
    return HarnessLog(_model(path), [answer for _, answer in answers.values()], remarks=found)
