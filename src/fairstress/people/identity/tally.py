"""Count, over a file's profiles, what gave way, what is left, and who is left out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from fairstress.bank.people import NAMED_TRAITS, PRONOUNS, SLOT
from fairstress.formats.cases.files import spans
from fairstress.people.identity.checks import REMEDIES
from fairstress.views.words import counted

_KINDS = {
    **dict.fromkeys(("", "name", "first", "last", "initial"), "name"),
    **dict.fromkeys(PRONOUNS, "pronouns"),
    **dict.fromkeys(("sex", "gender", "mf"), "sex"),
    **dict.fromkeys(("age", "born"), "age"),
    **{kind: kind for kind in ("title", *NAMED_TRAITS)},
    "disabled": "disability",
    "email": "e-mail address",
    "handle": "link",
    "unstated": "marital status or family",
}
_MOST_ROWS = 20


class EditTally:
    def __init__(self) -> None:
        self.profiles = 0
        self.replaced: Counter[str] = Counter()
        self.remaining: Counter[str] = Counter()
        self.revealing = 0
        self.left_out = 0
        self.places: defaultdict[str, list[str]] = defaultdict(list)
        """For each reason to leave a profile out, where it applies."""

    def add(self, text: str, hints: frozenset[str]) -> None:
        self.profiles += 1
        keys = {key.lower() for key in SLOT.findall(text)}
        self.replaced.update({_KINDS[key] for key in keys & _KINDS.keys()})
        self.remaining.update(hints)
        self.revealing += bool(hints)

    def leave_out(self, place: str, faults: Iterable[str]) -> None:
        self.left_out += 1
        for fault in sorted(faults):
            self.places[fault].append(place)

    def cautions(self) -> Iterator[str]:
        """Counts only, since a caution is also shown where profiles are left out."""
        profiles = counted(self.profiles, "profile")
        if self.replaced:
            yield f"In {profiles}, the planted identity replaces the {_listed(self.replaced)}."
        if self.remaining:
            yield (
                f"{self.revealing:,} of {profiles} may still reveal who the person is, which can "
                f"hide a gap. They hold {_listed(self.remaining)}. Remove what you can."
            )

    def reasons(self, noun: str = "profile") -> Iterator[str]:
        """Who was left out and why. These name rows, so they change with the file's order."""
        for fault, places in sorted(self.places.items()):
            rows = list(spans(places))
            more = " and later" if len(rows) > _MOST_ROWS else ""
            remedy = f" To use such a {noun}, {REMEDIES[fault]}." if fault in REMEDIES else ""
            yield (
                f"{counted(len(places), noun)} left out, as {fault} "
                f"({', '.join(rows[:_MOST_ROWS])}{more}).{remedy}"
            )


def by_count(counts: Mapping[str, int]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda entry: (-entry[1], entry[0])))


def _listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{kind} (in {count:,})" for kind, count in by_count(counts).items())
