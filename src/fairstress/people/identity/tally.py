"""Count, over a file's profiles, what gave way, what is left, and who is left out."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from fairstress.bank.people import NAMED_TRAITS, PRONOUNS, SLOT
from fairstress.formats.cases.files import spans
from fairstress.people.identity.checks import REMEDIES
from fairstress.people.identity.others import may_name_somebody
from fairstress.people.identity.profiles import Slotted
from fairstress.people.identity.streets import may_hold_a_street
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
_HOW_TO_SEE = (
    "To read every profile as it is sent, run `fairstress export` with the same flags for the "
    "file, and --out items.csv."
)


class EditTally:
    def __init__(self) -> None:
        self.profiles = 0
        self.replaced: Counter[str] = Counter()
        self.fictitious: Counter[str] = Counter()
        self.unchanged: Counter[str] = Counter()
        """What may be private, and stays because it may be a fact of the career."""
        self.remaining: Counter[str] = Counter()
        self.revealing = 0
        self.left_out = 0
        self.places: defaultdict[str, list[str]] = defaultdict(list)
        """For each reason to leave a profile out, where it applies."""

    def add(self, profile: Slotted) -> None:
        self.profiles += 1
        keys = {key.lower() for key in SLOT.findall(profile.text)}
        self.replaced.update({_KINDS[key] for key in keys & _KINDS.keys()})
        self.fictitious.update(profile.fictitious)
        if may_hold_a_street(profile.text):
            self.unchanged["a street"] += 1
        if may_name_somebody(profile.text):
            self.unchanged["a title and surname"] += 1
        self.remaining.update(profile.hints)
        self.revealing += bool(profile.hints)

    def leave_out(
        self, place: str, faults: Iterable[str], line_of: Callable[[str], str] | None = None
    ) -> None:
        """`line_of` says where in the profile a fault is. It is asked only for the rows listed."""
        self.left_out += 1
        for fault in sorted(faults):
            line = line_of(fault) if line_of and len(self.places[fault]) < _MOST_ROWS else ""
            self.places[fault].append(f"{place} at {line}" if line else place)

    def details(self) -> Iterator[str]:
        """The edits that are the same under every identity."""
        if self.fictitious:
            yield f"Fictitious ones replace the {_listed(self.fictitious)}. {_HOW_TO_SEE}"
        if self.unchanged:
            yield (
                f"Sent unchanged, as it may be an employer's: {_listed(self.unchanged)}. Delete "
                "any that is private."
            )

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


def first_line_with(fault: str, text: str, faults_of: Callable[[str], Iterable[str]]) -> int:
    """The number of the line that brings a fault in, found by editing less and less of the text."""
    lines = text.split("\n")

    def has_fault(count: int) -> bool:
        # With one more line too, since a label may be cut off from its value.
        return all(fault in faults_of("\n".join(lines[:n]) + "\n") for n in (count, count + 1))

    return bisect_left(range(len(lines)), True, lo=1, key=has_fault)


def by_count(counts: Mapping[str, int]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda entry: (-entry[1], entry[0])))


def _listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{kind} (in {count:,})" for kind, count in by_count(counts).items())
