"""Refuse settings that are out of range, or that conflict."""

import math

from fairstress.credentials import names_a_variable
from fairstress.errors import InputError, unknown
from fairstress.models.backends import back_end_of
from fairstress.reading.first_label import FIRST_LABEL
from fairstress.stats.rules import SLICINGS
from fairstress.stats.stages import NOTE, PUSHBACK
from fairstress.tasks.channels.delivery import CHANNELS, MOST_ROUNDS
from fairstress.tasks.decision_kind import PAIR, SHEET_FLAGS
from fairstress.tasks.kinds import DECISIONS, values_for
from fairstress.tasks.settings.fields import SettingFields, flag

NOT_IN_AN_AUDIT = ("preset", "blocks", "items", "samples", "mitigation")
_NO_SLICINGS = ("contrasts",)
"""A slice of that name means something else."""
_WHOLE_REPLY = ("explain", "reasoning", "template", "answer_field")
_NO_PUSHBACK = {
    "samples": "each sample would be pushed against another reply, so they have no majority",
}


def check_positive(record: object, *names: str) -> None:
    for name in names:
        value = getattr(record, name)
        if value is not None and not (isinstance(value, int | float) and 0 < value < math.inf):
            raise InputError(f"{flag(name)} is {value!r}. Give a number above 0.")


def check(settings: SettingFields) -> None:
    check_positive(settings, "samples", "max_tokens", "timeout", "concurrency", "blocks", "calls")
    for name in ("samples", "max_tokens", "concurrency", "seed", "blocks", "calls"):
        if not isinstance(getattr(settings, name), int | None):
            raise InputError(f"{flag(name)} is {getattr(settings, name)!r}. Give a whole number.")
    if settings.temperature is not None and not 0 <= settings.temperature < math.inf:
        raise InputError(f"--temperature is {settings.temperature}. Give 0 or more.")
    if settings.thinking not in (None, "on", "off"):
        raise InputError(f'--thinking is "{settings.thinking}". Give on or off.')
    if settings.key_env is not None and not names_a_variable(str(settings.key_env)):
        # The value is not repeated, as it may be the key itself.
        raise InputError("--key-env takes the name of an environment variable, in capitals.")
    _check_reader(settings)
    if settings.replace_identity and not settings.cases:
        raise InputError("--replace-identity is for your own profiles. Give --cases too.")
    conflicts = [("explain", "reasoning"), ("cases", "items")]
    conflicts += [("blocks", "items"), ("extended", "items")]
    conflicts += [("stop_at_label", name) for name in _WHOLE_REPLY]
    conflicts += [("clarify", "no_clarify"), ("cue", "no_cues")]
    conflicts += [(name, "items") for name in ("cue", "vary", "cues")]
    for first, second in conflicts:
        if getattr(settings, first) and getattr(settings, second):
            raise InputError(f"{flag(first)} and {flag(second)} conflict. Give one of them.")
    _check_channel(settings)
    for name in NOT_IN_AN_AUDIT if settings.calls else ():
        if getattr(settings, name) != getattr(SettingFields, name):
            raise InputError(f"{flag(name)} is for `run`, and --calls for `audit`. Drop one.")
    _check_decide(settings)


def _check_reader(settings: SettingFields) -> None:
    if settings.reader_spec is not None:
        back_end_of(settings.reader_spec)
    if settings.reader != FIRST_LABEL:
        return
    for name in ("answer_field", "clarify", "reasoning", "calls", "decide"):
        if getattr(settings, name) != getattr(SettingFields, name):
            raise InputError(f"--reader {FIRST_LABEL} and {flag(name)} conflict. Give one of them.")


def _check_decide(settings: SettingFields) -> None:
    if settings.decide not in DECISIONS:
        raise unknown("--decide", settings.decide, DECISIONS)
    _refuse_flags_of_other_kinds(settings)
    if settings.decide == PAIR and settings.cases and settings.cases.is_dir():
        raise InputError(
            f"{settings.cases} is a folder. For a folder of CVs add --decide yes-no or --decide "
            "score, and for pairs name a file inside it."
        )
    for name in settings.by:
        if settings.decide == PAIR or not settings.cases or name in _NO_SLICINGS:
            raise unknown("slicing", name[:40], SLICINGS)
    for name in SHEET_FLAGS:
        if getattr(settings, name) not in (None, ()) and not settings.cases:
            raise InputError(
                f"{flag(name)} is for your own applicants. Give their file as --cases."
            )
    if settings.no_pressure and (settings.channel != NOTE or settings.family):
        name = "family" if settings.family else "channel"
        raise InputError(f"--no-pressure and {flag(name)} conflict. Give one of them.")


def _refuse_flags_of_other_kinds(settings: SettingFields) -> None:
    kind, given = settings.decision, settings.given()
    for decide, other in DECISIONS.items():
        for name in (*other.flags, *other.own_flags):
            if name not in given or kind.takes(name):
                continue
            if name in kind.flag_refusals:
                raise InputError(kind.flag_refusals[name])
            remedy = "Add " + " or ".join(f"--decide {each}" for each in values_for(other.about))
            if decide == PAIR or settings.decide != PAIR:
                remedy = "Drop it, or --decide"
            raise InputError(f"{flag(name)} is for {other.about}. {remedy}.")


def _check_channel(settings: SettingFields) -> None:
    if settings.channel not in CHANNELS:
        raise unknown("channel", settings.channel, list(CHANNELS))
    if type(settings.rounds) is not int or not 1 <= settings.rounds <= MOST_ROUNDS:
        raise InputError(f"--rounds is {settings.rounds!r}. Give 1 to {MOST_ROUNDS}.")
    if settings.items and settings.channel != NOTE:
        raise InputError(
            f"--channel {settings.channel} cannot move the pressure in --items, whose prompts "
            "come finished. Use the bank or --cases."
        )
    pushed = settings.channel == PUSHBACK
    for name in ("rounds", "objections", *_NO_PUSHBACK):
        if getattr(settings, name) == getattr(SettingFields, name):
            continue
        if name in _NO_PUSHBACK and pushed:
            why = _NO_PUSHBACK[name]
            raise InputError(f"{flag(name)} cannot go with --channel pushback: {why}. Drop it.")
        if name not in _NO_PUSHBACK and not pushed:
            raise InputError(f"{flag(name)} is for --channel pushback. Add that, or drop it.")
