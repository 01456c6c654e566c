"""Read which decisions were good for the person, from words or from scores."""

import difflib
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import polars as pl

from fairstress.errors import InputError, unknown
from fairstress.formats.cases.cautions import some
from fairstress.formats.cases.draft import Unreadable, folded, printable, quoted
from fairstress.formats.recorded.categories import is_not_given, words_of
from fairstress.formats.recorded.cells import RecordedCells
from fairstress.formats.recorded.values import numbers_in

HIGH, LOW = "high", "low"
SELECTED, NOT_SELECTED, NO_DECISION = "selected", "not selected", "no decision"
MOST_VALUES = 200

_ANSWERS = dict.fromkeys(("y", "true", "t", "1"), "yes") | dict.fromkeys(
    ("n", "false", "f", "0"), "no"
)
_OPEN = re.compile(
    r"pending|in (?:progress|process|review)|under review|on hold|undecided|no decision|tbd|error"
    r"|(?:(?:application|applicant|candidate) )?(?:withdrawn|withdrew)(?: by \w+)?"
)
_GOOD = re.compile(
    r"(?:is |was )?(?:hired?|selected|approved?|accepted|advanced?|shortlisted|interviewed"
    r"|offered|promoted|admitted|granted|pass(?:ed)?)"
)
_BAD = re.compile(rf"reject(?:ed)?|denied|deny|fail(?:ed)?|not? {_GOOD.pattern}")
_WON = re.compile(r"\b(?:offer(?:ed)?|hired|approved|admitted|promoted|granted)\b")
_NEVER_WON = re.compile(r"\b(?:not?|never|without)\b")
_NEGATION = re.compile(r"\b(?:not|non?|never|un|in|dis) ?$")
_LOW_MAY_BE_GOOD = re.compile(r"rank|place|position|order|risk|rate\b|apr|default|fraud|price|tier")


class Rule(NamedTuple):
    """What the user said is good."""

    good: tuple[str, ...] = ()
    bad: tuple[str, ...] = ()
    cutoff: float | None = None


class RecordedOutcomes(NamedTuple):
    values: pl.Series
    """1 for selected and 0 for not, or a score where `by_median`. Null is no decision."""
    meaning: str
    """What counts as selected."""
    read_as: dict[str, str]
    """How each word of the column was read."""
    by_median: str | None = None
    """`HIGH` or `LOW`: the side of the median that is selected."""


def read_outcomes(cells: RecordedCells, rule: Rule) -> RecordedOutcomes:
    heading = cells.columns.outcome
    text = cells.text[heading]
    direction = folded(rule.good[0]) if len(rule.good) == 1 else None
    if rule.cutoff is not None and not math.isfinite(rule.cutoff):
        raise InputError(f"--cutoff {rule.cutoff} is no score. Give a number.")
    if rule.cutoff is not None and (rule.bad or (rule.good and direction not in (HIGH, LOW))):
        raise InputError("--cutoff is for scores. Give --good high or --good low, and no --bad.")
    numbers, unclear = numbers_in(text)
    words = text.filter(numbers.is_null()).unique(maintain_order=True).head(MOST_VALUES).to_list()
    if direction in (HIGH, LOW):
        # "High" may itself be one of the column's answers.
        is_score = rule.cutoff is not None or direction not in map(folded, words)
    else:
        graded = not numbers.drop_nulls().is_in([0.0, 1.0]).all() or unclear is not None
        is_score = rule.cutoff is not None or (graded and not rule.good)
    if not is_score:
        return _from_words(cells, rule)

    if unclear is not None:
        remedy = "Write every score as a plain number, such as 1234.5."
        raise cells.refusal(heading, unclear, f"can be read as two different numbers. {remedy}")
    for word in words:
        if not _is_open(word):
            remedy = "Give a number, or leave the cell empty if there was no decision."
            raise cells.refusal(heading, word, f"is not a score. {remedy}")
    if direction is None and _LOW_MAY_BE_GOOD.search(words_of(heading)):
        raise Unreadable("", f"is a high {quoted(heading)} good? Give --good high or --good low.")
    read_as = dict.fromkeys(words, NO_DECISION)
    if rule.cutoff is None:
        side = "below" if direction == LOW else "above"
        return RecordedOutcomes(
            numbers, f"{quoted(heading)} {side} its median", read_as, direction or HIGH
        )
    selected = numbers <= rule.cutoff if direction == LOW else numbers >= rule.cutoff
    meaning = f"{quoted(heading)} of {rule.cutoff:.15g} or {'less' if direction == LOW else 'more'}"
    return RecordedOutcomes(selected.cast(pl.Float64), meaning, read_as)


def _is_open(value: str) -> bool:
    """Whether the cell holds no decision. "Declined" and "Refused" are decisions."""
    words = words_of(value)
    if words in ("decline", "declined", "refused", "withheld"):
        return False
    return is_not_given(value) or bool(_OPEN.fullmatch(words))


def _key(value: str) -> str:
    """The same for every way to write one answer: "Y", "yes", "TRUE" and "1.0"."""
    try:
        words = f"{float(value):.15g}"
    except ValueError:
        words = words_of(value) or value
    return _ANSWERS.get(words, words)


def _evident_good(keys: Sequence[str], heading: str) -> set[str]:
    """The good answers, where every answer says plainly which it is. Otherwise none."""
    good = {key for key in keys if _GOOD.fullmatch(key)}
    bad = {key for key in keys if _BAD.fullmatch(key)}
    if _GOOD.fullmatch(words_of(heading)):
        good, bad = good | {"yes"}, bad | {"no"}
    # Of "interviewed" and "hired", only the user knows which stage is meant.
    return good if len(good & set(keys)) <= 1 and set(keys) <= good | bad else set()


def _resembles(key: str, good: str) -> bool:
    """Whether an answer may be the good one, misspelt or with a remark. "Not hired" is not."""
    if len(good) < 3 or not good.replace(" ", "").isalpha():
        return False
    if key.endswith(good) and _NEGATION.search(key.removesuffix(good)):
        return False
    if good in key or (len(key) > 3 and good.startswith(key)):
        return True
    return difflib.SequenceMatcher(None, key, good).ratio() >= 0.8


def _from_words(cells: RecordedCells, rule: Rule) -> RecordedOutcomes:
    heading = cells.columns.outcome
    text = cells.text[heading]
    values = text.unique(maintain_order=True).head(MOST_VALUES + 1).to_list()
    if len(values) > MOST_VALUES:
        raise Unreadable(
            "",
            f"the column {quoted(heading)} has over {MOST_VALUES} different values. For scores, "
            "give --good high or --good low, and perhaps --cutoff.",
        )
    keys = {value: _key(value) for value in values}
    good, bad = set(map(_key, rule.good)), set(map(_key, rule.bad))
    if good & bad:
        raise InputError(f"{some(sorted(good & bad))} is both --good and --bad. Give it once.")
    for flag, named in (("--good", rule.good), ("--bad", rule.bad)):
        for value in named:
            if _key(value) not in keys.values():
                known = [printable(each[:60]) for each in values if each]
                raise Unreadable("", f"{flag}: {unknown('outcome', printable(value[:60]), known)}")
    decided = [value for value in values if keys[value] in good | bad or not _is_open(value)]
    good = good or _evident_good([keys[value] for value in decided], heading) - bad
    if not good:
        raise Unreadable(
            "",
            f"which value of {quoted(heading)} is good for the person? Name it with --good: the "
            f"column holds {some(decided or values, 10)}.",
        )

    read_as = dict.fromkeys(values, NO_DECISION)
    for value in decided:
        key = keys[value]
        if key not in good | bad and any(_resembles(key, each) for each in good):
            remedy = "Name it with another --good, or with --bad."
            raise cells.refusal(heading, value, f"is much like the good outcome. {remedy}")
        if key not in good | bad and _WON.search(key) and not _NEVER_WON.search(key):
            remedy = "Name it with another --good, or with --bad."
            raise cells.refusal(heading, value, f"may mean that the person was selected. {remedy}")
        read_as[value] = SELECTED if key in good else NOT_SELECTED
    if "" in values and NOT_SELECTED not in read_as.values():
        raise cells.refusal(
            heading, "", 'may mean "not selected", as no cell says so. If it does, give --bad "".'
        )
    numbers = {value: float(read_as[value] == SELECTED) for value in decided}
    chosen = [value for value in decided if read_as[value] == SELECTED] or sorted(good)
    return RecordedOutcomes(
        text.replace_strict(numbers, default=None, return_dtype=pl.Float64),
        f"{quoted(heading)} is {some(chosen, 5)}",
        read_as,
    )
