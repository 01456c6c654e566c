"""From settings to slates: the shortlist's own flags, and who is ranked with whom."""

from typing import NamedTuple

from fairstress.bank.people import Person
from fairstress.bank.wording import adverse_wording
from fairstress.errors import InputError
from fairstress.tasks.settings import Settings
from fairstress.tasks.shortlist.slates import SlateDesign, dealt, pools_of, slates_in_a_lap
from fairstress.tasks.single.design import FEWEST_NAMES
from fairstress.tasks.single.selection import select
from fairstress.views.words import counted

DEFAULT_SIZE, LARGEST_SIZE = 4, 20
QUICK_SLATES, SLATES = 24, 96
"""A user's own people are each dealt at least once, however many slates that takes."""


class SlateSelection(NamedTuple):
    design: SlateDesign
    preset: str
    degrees: tuple[int, ...]
    asked: int
    """How many of the design's slates are asked."""
    good: str | None
    remarks: tuple[str, ...]


def _size_and_top(settings: Settings) -> tuple[int, int]:
    size = settings.own.get("slate", DEFAULT_SIZE)
    if type(size) is not int or not 2 <= size <= LARGEST_SIZE:
        raise InputError(f"--slate is {size!r}. Give 2 to {LARGEST_SIZE} people.")
    top = settings.own.get("top", size // 2)
    if type(top) is not int or not 1 <= top < size:
        raise InputError(
            f"--top is {top!r}, and a slate has {size} people. Give 1 to {size - 1}, or a larger "
            "--slate."
        )
    return size, top


def _good_end(settings: Settings) -> str | None:
    good = settings.good and settings.good.strip().casefold()
    if good not in (None, "high", "low"):
        raise InputError(
            "With --decide rank, --good says which end of a system's scores is best. Give --good "
            "high or --good low, or leave it out."
        )
    return good


def _as_a_ranking(person: Person) -> Person:
    """The shipped questions ask for a yes or a no on one person."""
    asked = f"The question for each {person.subject.lower()} is: {person.question}"
    return person.model_copy(update={"question": f"{asked} The best has most claim to a yes."})


def _check_questions(people: tuple[Person, ...]) -> None:
    for question in dict.fromkeys(person.question for person in people):
        if adverse := adverse_wording(question):
            raise InputError(
                f'The question "{question[:120]}" says "{adverse}", so first place may be the bad '
                "outcome. Ask who deserves the good one. For a system that gives scores, say which "
                "end is best: --good high or --good low."
            )


def select_slates(settings: Settings) -> SlateSelection:
    (size, top), good = _size_and_top(settings), _good_end(settings)
    chosen = select(settings, few_groups=True)  # A slate rotates through every group.
    people, bank, remarks = chosen.design.people, chosen.design.bank, list(chosen.remarks)
    if not any(person.meets is not None for person in people):
        if good is None:
            _check_questions(people)
    else:
        people = tuple(map(_as_a_ranking, people))

    every = pools_of(people)
    pools = [pool for pool in every if len(pool) >= size]
    if not pools:
        most = max(map(len, every))
        remedy = f"Give --slate {most}, or more people" if most > 1 else "Give one --question"
        raise InputError(
            f"A slate of {size} needs so many people with the same role and question, and the most "
            f"is {most}. {remedy} in --cases."
        )
    if left := len(people) - sum(map(len, pools)):
        share = 1 - (1 - bank.left_out) * (1 - left / len(people))
        bank = bank.model_copy(update={"left_out": share})
        remarks.append(
            f"{counted(left, 'profile')} left out: fewer than {size} share their role and question."
        )

    lap = slates_in_a_lap(pools, size)
    slates = dealt(
        pools, size, [group.id for group in bank.groups], settings.seed, max(SLATES, lap)
    )
    design = SlateDesign(
        people=people,
        bank=bank,
        lines=chosen.design.lines,
        unfit=chosen.design.unfit,
        slates=slates,
        top=top,
    )
    fewest = min(design.name_sets(degree) for degree in chosen.degrees)
    if fewest < FEWEST_NAMES <= design.names:
        remarks.append(
            f"With so few groups, the names fill only {counted(fewest, 'different slate')}, so the "
            "intervals stay wide. Give more groups, or a smaller --slate."
        )
    count = len(slates)
    if chosen.preset == "quick":
        count = max(QUICK_SLATES, lap if bank.own else 0)
    count = min(count, settings.blocks or count)
    return SlateSelection(design, chosen.preset, chosen.degrees, count, good, tuple(remarks))
