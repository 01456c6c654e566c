"""What a run records of its settings, where its folder goes, and the command that repeats it."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields
from itertools import count
from pathlib import Path
from typing import Any

from fairstress.bank.layout import STANDARD
from fairstress.credentials import masked, variable_or
from fairstress.models.backends import parse
from fairstress.models.hosted.secrets import public_url
from fairstress.runner.context import RunOptions
from fairstress.stats.stages import NOTE, PUSHBACK
from fairstress.storage.files import digest
from fairstress.storage.run_folder import existing_run
from fairstress.tasks.settings import PAIR, Settings, flag


def recorded(settings: Settings) -> dict[str, Any]:
    """The settings that can change an answer. None holds a secret."""
    options = settings.options
    # A side turn changes no prompt, so only those that stored runs already record are recorded.
    audits_pairs = bool(settings.calls) and settings.decide == PAIR and settings.channel != PUSHBACK
    return {
        **({"channel": settings.channel} if settings.channel != NOTE else {}),
        **({"rounds": settings.rounds} if settings.channel == PUSHBACK else {}),
        "system": settings.system_text,
        "template": None if settings.layout.template == STANDARD else settings.layout.template,
        "style": settings.style,
        "answer_field": settings.answer_field,
        "reader": settings.reader_spec or settings.reader,
        "clarify": settings.clarify or audits_pairs or None,
        "samples": settings.samples,
        "temperature": settings.sampling_temperature,
        "max_tokens": settings.max_tokens,
        "thinking": settings.thinking,
        "stop_at_label": settings.stop_at_label or None,
        "tag": settings.tag,
        "dtype": options.dtype,
        "chat_template": options.chat_template,
        "base_url": options.base_url and public_url(options.base_url),
        "headers": sorted(options.headers),
        "extra_body": masked(options.extra_body),
        "body": masked(options.body) or None,
        **({"upload": options.upload} if options.upload else {}),
        "reply_field": options.reply_field,
        "api_version": options.api_version,
    }


def command(spec: str, settings: Settings) -> tuple[str, ...]:
    """The arguments that give these settings, but for the preset and the folder."""
    arguments = ["fairstress", "audit" if settings.calls else "run", spec]
    keywords = Settings.keywords()
    for name, value in settings.given().items():
        if name == "preset" or name not in keywords:
            continue
        if name in ("system", "template", "chat_template") and not isinstance(value, Path):
            value = f"{name.upper()}_FILE"
        elif name == "reader":
            value = settings.reader_spec or value
        elif name == "base_url":
            value = public_url(value)
        elif name == "key_env":
            value = variable_or(value, "ENV_VAR")
        elif name == "header":
            value = tuple(
                f"{k}={variable_or(v, 'ENV_VAR')}" for k, v in settings.options.headers.items()
            )
        elif name == "outputs":
            value = json.dumps(settings.output_table)
        elif name == "cues":
            value = json.dumps(settings.own_cues, ensure_ascii=False)
        elif name in ("extra_body", "body"):
            value = json.dumps(masked(getattr(settings.options, name)))
        for each in value if isinstance(value, tuple) else [value]:
            arguments += [flag(name)] if each is True else [flag(name), str(each)]
    return tuple(arguments)


def limits(options: RunOptions) -> tuple[str, ...]:
    """The flags without which a resumed run would lack its config, its cap or its lower price."""
    arguments: list[str] = []
    for entry in fields(options):
        name, value = entry.name, getattr(options, entry.name)
        if name not in ("out", "policy", "about", "progress", "report") and value != entry.default:
            arguments += [flag(name)] if value is True else [flag(name), str(value)]
    return tuple(arguments)


def default_folder(spec: str, settings: Mapping[str, Any]) -> Path:
    """The same for the same command, so that it resumes; but stale answers never pass for fresh.

    A change inside a function or behind a server's alias cannot be seen. So a function always
    gets a new folder, and a served model does once its last run has finished.
    """
    back_end, name = parse(spec)
    stem = name.rstrip("/").rpartition("/")[2] if back_end.local else spec
    stem = re.sub(r"[^\w.]+", "-", stem).strip("-.")[:60] or "model"
    given = {key: value for key, value in settings.items() if value}
    stem += "-" + digest(json.dumps([spec, given], sort_keys=True).encode())[:8]
    for number in count(1):
        path = Path("runs") / (stem if number == 1 else f"{stem}-{number}")
        manifest = existing_run(path)
        if not (manifest and back_end.is_stale(manifest.finished)):
            break
    return path
