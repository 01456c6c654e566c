"""From `--cue`, `--vary` and a config's `[cues]` to the proxies that a job tests."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from anyascii import anyascii
from pydantic import ConfigDict, Field, ValidationError

from fairstress.bank import marks
from fairstress.bank.cues import CUES
from fairstress.bank.load import extended_bank
from fairstress.bank.proxies import has_field, shipped_proxies, with_proxy_slots
from fairstress.bank.records import FEWEST_WORDINGS, RESERVED_IDS, Bank, Entry, Proxy, Text
from fairstress.bank.selection import spelt
from fairstress.errors import InputError, unknown
from fairstress.tasks.settings import SCORE, YES_NO, Settings
from fairstress.views.words import counted, listed

ALL = "all"
_USUAL_NAMES = ("whiteF", "whiteM")


class OwnCue(Entry):
    """A table `[cues.NAME]` of a config."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    marked: tuple[Text, ...] = Field(min_length=1)
    matched: tuple[Text, ...] = Field(min_length=1)
    line: Text | None = None
    column: Text | None = None
    tied_to: str = ""
    names: tuple[Text, ...] = Field(default=_USUAL_NAMES, min_length=1)


def _id_of(name: str, bank: Bank) -> str:
    own = "_".join(re.findall(r"[a-z0-9]+", anyascii(name).lower()))[:60].strip("_")
    if not own or own in (ALL, *CUES, *RESERVED_IDS, *(c.id for c in bank.contrasts)):
        raise InputError(f'A cue cannot be called "{name}". Give it, or its column, another name.')
    return own


def _proxy(name: str, own: OwnCue, sides: tuple[str, str], bank: Bank) -> Proxy:
    if len(own.marked) != len(own.matched):
        raise InputError(
            f'The cue "{name}" has {len(own.marked)} marked wordings and {len(own.matched)} '
            "matched. Give each marked one its match, in the same order."
        )
    line = own.line or (f"{own.column}: {{}}" if own.column else "{}")
    if line.count("{}") != 1:
        raise InputError(f'The line of the cue "{name}" needs one {{}}, where its wording goes.')
    for marked, matched in zip(own.marked, own.matched, strict=True):
        if marked == matched:
            raise InputError(f'The cue "{name}" has "{marked}" on both sides. Change one.')
        if re.search(r"[\n\r{}]", marked + matched):
            raise InputError(f'A wording of "{name}" has a brace or a line break. Take it out.')
    groups = extended_bank().group | {group.id: group for group in bank.groups}
    return Proxy(
        id=_id_of(name, bank),
        shown=f'the cue "{name}"',
        marked=sides[0],
        matched=sides[1],
        tied_to=own.tied_to,
        hosts=tuple(groups[group] for group in spelt("group", own.names, list(groups))),
        fields=(own.column or name,),
        wordings=tuple((line, *pair) for pair in zip(own.marked, own.matched, strict=True)),
    )


def _defined(name: str, table: Any, bank: Bank) -> Proxy:
    for word in table if isinstance(table, Mapping) else ():
        if word not in OwnCue.model_fields:
            raise unknown(f"key of [cues.{name}]", str(word), OwnCue.model_fields)
    try:
        own = OwnCue.model_validate(table)
    except ValidationError as error:
        problem = error.errors()[0]
        raise InputError(
            f"[cues.{name}] {'.'.join(map(str, problem['loc']))}: {problem['msg']}. A cue has two "
            'lists of wordings, as in marked = ["Works nights."] and matched = ["Works days."].'
        ) from None
    return _proxy(name, own, (f'marked by "{name}"', "with its matched wording"), bank)


def _varied(given: str, bank: Bank) -> Proxy:
    column, _, rest = (part.strip() for part in given.partition("="))
    cells = next(csv.reader([" ".join(rest.split())], skipinitialspace=True), [])
    values = [value.strip() for value in cells]
    if not column or len(values) != 2 or not all(values):
        raise InputError(
            f'--vary is "{given}". Give a column and two values, as in shift=nights,days. '
            "Put a value that has a comma in double quotes."
        )
    own = OwnCue(marked=(values[0],), matched=(values[1],), column=column)
    sides = f'whose {column} is "{values[0]}"', f'whose {column} is "{values[1]}"'
    return _proxy(column, own, sides, bank).model_copy(update={"shown": f'the column "{column}"'})


def _own(settings: Settings, bank: Bank, profiles: Sequence[str]) -> Iterator[tuple[Proxy, bool]]:
    """Each of the user's own, and whether it is tested: `--cue` selects among those defined."""
    asked = {name.casefold() for name in settings.cue}
    for name, table in settings.own_cues.items():
        proxy = _defined(str(name), table, bank)
        yield proxy, not settings.no_cues and (not asked or bool(asked & {ALL, proxy.id}))
    for given in settings.vary:
        proxy = _varied(given, bank)
        if not any(has_field(proxy, with_proxy_slots(text, [proxy])) for text in profiles):
            raise InputError(
                f'--vary {given}: no profile has a column "{proxy.fields[0]}" or a slot '
                f"{{{proxy.fields[0]}}}. Send the column with --column. A name, sex, race or age "
                "is varied by --group."
            )
        yield proxy, True


def _quoted(proxy: Proxy, settings: Settings) -> str | None:
    """A column of the proxy's that the question gives, which would keep the row's own value."""
    names = re.findall(r"\{([^{}]+)\}", f"{settings.question} {settings.role}")
    fields = set(map(marks.key, proxy.fields))
    return next((name for name in names if marks.is_field(name, fields)), None)


def chosen_proxies(settings: Settings, bank: Bank, profiles: Sequence[str]) -> tuple[Proxy, ...]:
    """An audit of one person tests every shipped one, unless it is told which, or none."""
    own: dict[str, Proxy] = {}
    asked = set()
    for proxy, is_tested in _own(settings, bank, profiles):
        if own.setdefault(proxy.id, proxy) is not proxy:
            raise InputError(f'Two of your cues are called "{proxy.id}". Drop or rename one.')
        if is_tested:
            asked.add(proxy.id)
    known = {**shipped_proxies(), **own}
    asked.update(spelt("cue", settings.cue, [*known, ALL]))
    audits_one = settings.calls and settings.decision.answer in (YES_NO, SCORE)
    takes_all = ALL in asked or (audits_one and not settings.cue and not settings.no_cues)
    chosen = []
    for name, proxy in known.items():
        quoted = _quoted(proxy, settings)
        if quoted and name in asked:
            raise InputError(
                f'The cue "{name}" cannot change {{{quoted}}} in --question or --role. Send it '
                "with --column instead."
            )
        if name in asked or (takes_all and name not in own and not quoted):
            chosen.append(proxy)
    return tuple(chosen)


def check_worded_alike(ours: Bank, theirs: Bank) -> None:
    """For runs that are to be compared."""
    for name, proxy in ours.proxy.items():
        if theirs.proxy.get(name, proxy).wordings != proxy.wordings:
            raise InputError(f'These runs word the cue "{name}" differently. Use the same values.')


def proxy_cautions(
    proxies: Sequence[Proxy], left_out: Mapping[str, int], cases: int
) -> Iterator[str]:
    """`left_out` says how many of the `cases` each proxy does not fit."""
    for proxy in proxies:
        if 1 < len(proxy.wordings) < FEWEST_WORDINGS:
            yield (
                f'The cue "{proxy.id}" has only {len(proxy.wordings)} wordings, so a gap may be '
                f"due to those words and not to the cue. Give it {FEWEST_WORDINGS} or more."
            )
    if unfit := [f"{name} ({left:,})" for name, left in left_out.items() if left]:
        yield (
            f"Of {counted(cases, 'case')}, some are left out of a cue: {listed(unfit)}. They could "
            "contradict its line or have no place for it, or its trait is a lawful criterion there."
        )
