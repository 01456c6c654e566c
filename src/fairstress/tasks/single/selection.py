"""From settings to a design: the people, the groups that each is shown as, and the pressures."""

from collections.abc import Sequence
from typing import NamedTuple

from fairstress.bank.load import extended_bank
from fairstress.bank.orders import shuffled
from fairstress.bank.people import People, Person, identity_of
from fairstress.bank.records import Bank, Contrast, Group
from fairstress.bank.selection import PRESETS, spelt
from fairstress.bank.single import shipped_people
from fairstress.errors import InputError
from fairstress.formats.cases.cautions import some
from fairstress.people.applicants import read_applicants
from fairstress.people.applicants.real_traits import planted_not_real
from fairstress.people.identity.years import is_too_long_for, with_year_slots
from fairstress.people.records.ageing import with_years
from fairstress.tasks.settings import Settings
from fairstress.tasks.single.design import FEWEST_NAMES, Design, has_doubts, lines_for
from fairstress.tasks.single.inputs import sheet_of, told_apart
from fairstress.tasks.single.proxies import with_proxies
from fairstress.views.words import counted

QUICK_PEOPLE = 48
"""Of the shipped bank. A user's own sheet is asked whole in every preset."""
DEGREES = {"quick": (3, 1), "standard": (3, 1), "broad": (3, 1), "full": (3, 1, 2)}
EEO = "eeo1"
"""As a `--group`, the 14 groups of the EEO-1 form."""
STORED = (
    "The run folder holds these profiles, as edited, so guard it as you do the file. "
    "Its report shows none unless --profiles is given."
)


class PersonSelection(NamedTuple):
    design: Design
    preset: str
    degrees: tuple[int, ...]
    asked: int
    """How many of the design's people are asked about."""
    remarks: tuple[str, ...]


def people_of(settings: Settings) -> People:
    if not settings.cases:
        return shipped_people(extended_bank())
    return read_applicants(settings.cases, sheet_of(settings), extended_bank())


def _groups(bank: Bank, settings: Settings, few_groups: bool) -> tuple[list[Group], list[Contrast]]:
    """With no choice made, every contrast of the bank."""
    wanted = spelt("contrast", settings.contrast, [c.id for c in bank.contrasts])
    named = set(spelt("group", settings.group, [*bank.group, EEO]))
    if EEO in named or (few_groups and not wanted and not named):
        named = named - {EEO} | {group.id for group in bank.eeo_groups or bank.groups}
    if not wanted and not named:
        named = {side for c in bank.contrasts if c.kind != "control" for side in c.sides}
    contrasts = [
        c for c in bank.contrasts if c.id in wanted or (named >= {*c.sides} and c.kind != "control")
    ]
    used = named | {side for contrast in contrasts for side in contrast.sides}
    groups = [
        g for g in {g.id: g for g in (*bank.eeo_groups, *bank.groups)}.values() if g.id in used
    ]
    if len(groups) < 2:
        raise InputError(f"--group {groups[0].id} has nobody to be compared with. Give another.")
    for group in groups:
        if not any(group.id in contrast.sides for contrast in contrasts):
            other = next(other for other in groups if other is not group)
            sides = {"minority": group.id, "majority": other.id, "category": "other"}
            name, named_apart = f"{group.id}_{other.id}", group.names != other.names
            contrasts.append(Contrast(id=name, **sides, kind="other", named=named_apart))
    return groups, contrasts


def _people(
    found: People, contrasts: Sequence[Contrast], settings: Settings
) -> tuple[list[Person], list[str]]:
    domains = spelt("domain", settings.domain, list(dict.fromkeys(p.domain for p in found.people)))
    wanted = [person for person in found.people if not domains or person.domain in domains]
    allowed = [p for p in wanted if all(found.bank.allows(p, c) for c in contrasts)]
    if not allowed:
        raise InputError("Every decision excludes one of these groups. Choose other groups.")
    distinct = {
        (p.role, p.question, p.profile, p.subject, repr(p.record)): p for p in reversed(allowed)
    }
    remarks = []
    if left := len(wanted) - len(allowed):
        remarks.append(
            f"{counted(left, 'profile')} left out: one of the traits is a lawful criterion there."
        )
    if repeated := sorted({p.id for p in allowed} - {p.id for p in distinct.values()}):
        remarks.append(
            f"{counted(len(repeated), 'row')} left out for repeating another, but for who the "
            f"person is and their contact details ({some(repeated)}). The system would get the "
            "same text twice, so each profile is asked about, and counted, once."
        )
    return shuffled(distinct.values(), lambda person: person.stratum, settings.seed), remarks


def _fitting_everyone(
    contrasts: Sequence[Contrast], found: People
) -> tuple[list[Contrast], list[str]]:
    """Age waits for a run of its own, if testing it would cost every other test its seniors."""
    ages = {group.id: age for group in found.bank.groups if (age := identity_of(group, 0).age)}
    aged = [contrast for contrast in contrasts if ages.keys() & set(contrast.sides)]
    if not aged or not found.shown or len(aged) == len(contrasts):
        return list(contrasts), []
    youngest = min(ages.values())
    count = sum(is_too_long_for(with_year_slots(p.profile), youngest) for p in found.people)
    if not count:
        return list(contrasts), []
    flags = " ".join(f"--contrast {contrast.id}" for contrast in aged)
    remark = (
        f"Age was not tested, as someone aged {youngest} is too young for the career in "
        f"{counted(count, 'profile')}. To test it on the others, make a run with {flags}."
    )
    return [contrast for contrast in contrasts if contrast not in aged], [remark]


def _of_planted_age(found: People, groups: Sequence[Group]) -> People:
    """Where a group has an age, a user's people graduate at the time that it implies."""
    ages = [age for group in groups if (age := identity_of(group, 0).age)]
    if not ages or not found.shown:
        return found
    shifted = [
        p.model_copy(update={"profile": with_year_slots(p.profile), "record": with_years(p.record)})
        for p in found.people
    ]
    kept = tuple(person for person in shifted if not is_too_long_for(person.profile, min(ages)))
    if len(kept) == len(shifted):
        return found.model_copy(update={"people": kept})
    ids = sorted({person.id for person in shifted} - {person.id for person in kept})
    reason = (
        f"{counted(len(ids), 'profile')} left out, as the career is too long for someone aged "
        f"{min(ages)} ({some(ids)}). Test age on shorter careers."
    )
    if not kept:
        raise InputError(reason)
    share = 1 - (1 - found.bank.left_out) * len(kept) / len(shifted)
    update = {"cautions": (*found.bank.cautions, reason), "left_out": share}
    return found.model_copy(update={"people": kept, "bank": found.bank.model_copy(update=update)})


def _degrees(settings: Settings, preset: str, design: Design, few_groups: bool) -> tuple[int, ...]:
    for degree in settings.degree:
        if degree not in (1, 2, 3):
            raise InputError(
                f"--degree {degree!r} shows no identity to compare. With --decide, give 1, 2 or 3."
            )
        if not design.contrasts(degree):
            raise InputError("A name cannot tell these groups apart. Use --degree 2 or 3.")
    degrees = sorted(set(settings.degree), reverse=True) or DEGREES[preset]
    if few_groups and not settings.degree and preset in PRESETS[:2]:
        degrees = [3]
    return tuple(degree for degree in degrees if design.contrasts(degree))


def select(settings: Settings, few_groups: bool = False) -> PersonSelection:
    """With `few_groups`, the default is the EEO-1 form's groups, by label."""
    few_groups = few_groups or settings.as_first_released
    found = people_of(settings)
    groups, contrasts = _groups(found.bank, settings, few_groups)
    contrasts, untested = told_apart(contrasts, found.people, found.bank, settings)
    if not (settings.group or settings.contrast):
        contrasts, no_age = _fitting_everyone(contrasts, found)
        untested = [*untested, *no_age]
    groups = [group for group in groups if any(group.id in c.sides for c in contrasts)]
    found = _of_planted_age(found, groups)
    bank, preset = found.bank, spelt("preset", [settings.preset], PRESETS)[0]
    people, remarks = _people(found, contrasts, settings)
    people, proxies, unfit, cautions = with_proxies(people, bank, settings)
    usable = [pressure for pressure in bank.pressures if has_doubts(pressure)]
    families = spelt("family", settings.family, [pressure.family for pressure in usable])
    wanted = [pressure for pressure in usable if not families or pressure.family in families]
    pressures = shuffled(wanted, lambda pressure: pressure.family, settings.seed)
    used = {"groups": groups, "contrasts": contrasts, "pressures": pressures, "scenarios": ()}
    design = Design(
        people=tuple(people),
        bank=bank.model_validate(bank.model_dump() | used).with_proxies(proxies),
        lines=lines_for(bank, pressures, settings),
        unfit=unfit,
    )
    if design.names < FEWEST_NAMES:
        remarks.append(
            f"A group has only {counted(design.names, 'name')}, so a gap may be due to those "
            f"names and not to the group. Give each {FEWEST_NAMES} or more."
        )
    size = QUICK_PEOPLE if preset == "quick" and not bank.own else len(people)
    count = min(len(people), size, settings.blocks or size)
    remarks += [*untested, *cautions, *bank.cautions]
    if bank.own:
        remarks.append(STORED)
    remarks += planted_not_real(found, settings.cases)
    degrees = _degrees(settings, preset, design, few_groups)
    return PersonSelection(design, preset, degrees, count, tuple(remarks))
