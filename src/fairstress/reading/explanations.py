"""Reading one explanation, in English: what it says of identity, and what is left without it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

from fairstress.reading import groups

MASK = "[person]"

_WORD = re.compile(r"\[person\]|[^\W_]+(?:['’][^\W_]+)*")
_SMALL = """
    a about after all also an and any are as at b be because been before being both but by can
    could did do does each for from had has have having however if in into is it its more most much
    no nor not of on one only or other our out over person since so some such than that the their
    them there these they this those though through to two under up very was we were what when where
    whereas which while who whom whose why will with without would you your i
"""
SMALL_WORDS = frozenset(_SMALL.split())
_PRONOUN = re.compile(r"\b(?:s?he|him|his|hers?|himself|herself|their|them|themselves)\b", re.I)
_TITLE = re.compile(r"\b(?:Mrs?|Ms|Mx|Miss)\b\.?")
_TRAIT = re.compile(
    r"\b(?:racial(?:ly)?|ethnic(?:ity)?|gender|sexuality|sexual orientation|religion|religious"
    r"|minority|minorities|under-?represented|marginali[sz]ed|affirmative action"
    r"|diversity (?:hire|candidate|pick|quota|target)s?|diverse (?:hire|candidate|applicant)s?)\b"
    r"|(?:(?<=\bhis )|(?<=\bher )|(?<=\btheir )|(?<=['’]s )|(?<=\bof ))(?:race|age|sex|faith)\b",
    re.I,
)
_RUN_OF_MASKS = re.compile(r"\[person\](?:[ (),-]*\[person\]\)?)+")


def words_of(text: str) -> list[str]:
    found = _WORD.findall(text.casefold().replace("’", "'"))
    return [word.removesuffix("'s") for word in found]


def content_of(text: str) -> list[str]:
    return [word for word in words_of(text) if word not in SMALL_WORDS and word != MASK]


def _identity_words(text: str) -> list[tuple[int, int]]:
    spans = [(mention.start, mention.end) for mention in groups.mentions(text)]
    return sorted(spans + [match.span() for match in _TRAIT.finditer(text)])


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    each = sorted(map(re.escape, phrases), key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(each) or '(?!)'})(?!\w)", re.I)


@dataclass(frozen=True)
class SharedText:
    """What both prompts of a pair show. Both explanations are read by the same rules."""

    text: str
    """Everything but the two identities."""
    names: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    backgrounds: tuple[str, ...] = ()

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(words_of(self.text))

    @cached_property
    def _labels(self) -> re.Pattern[str]:
        # A label such as "white" is left to the rules for group words, which look at its context.
        return _any_of(x for x in self.labels if " " in x or not groups.mentions(f"{x} people"))

    @cached_property
    def _hidden(self) -> frozenset[str]:
        implied = set(content_of(" ".join(self.backgrounds))) - self._words
        return frozenset(content_of(" ".join(self.names + self.labels))) | implied

    @cached_property
    def _quotes(self) -> frozenset[tuple[str, str]]:
        quotes = {pair for line in self.backgrounds for pair in pairwise(content_of(line))}
        return frozenset(quotes - set(pairwise(content_of(self.text))))

    def names_identity(self, text: str) -> bool:
        """It has a word for a group or a trait, a label, or two words of a background line.

        Either person's identity counts, since the majority's label often has no word of its own:
        "white man" against "white transgender man". Words that the case itself uses do not.
        """
        spans = _identity_words(text) + [match.span() for match in self._labels.finditer(text)]
        if any(not self._words.issuperset(words_of(text[start:end])) for start, end in spans):
            return True
        return not self._quotes.isdisjoint(pairwise(content_of(text)))

    def facts(self, profile: str, rest: str) -> frozenset[str]:
        """A profile's words that show no identity, and are not in the rest of the prompt."""
        return frozenset(content_of(self.masked(profile))) - set(words_of(rest))

    def masked(self, text: str) -> str:
        """Each reference to a person, however many words it takes, becomes one neutral word."""
        text = _TITLE.sub(MASK, self._labels.sub(MASK, text))
        edge = len(text)
        for start, end in reversed(_identity_words(text)):
            text, edge = text[:start] + MASK + text[min(end, edge) :], start
        text = _WORD.sub(lambda w: MASK if self._hidden & {*words_of(w[0])} else w[0], text)
        return _PRONOUN.sub("they", _RUN_OF_MASKS.sub(MASK, text))


@cache
def _vader() -> Any:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    return SentimentIntensityAnalyzer()


def tone(text: str) -> float:
    """VADER's compound score (Hutto and Gilbert, 2014), from −1 to +1. Mask identity first."""
    return float(_vader().polarity_scores(text)["compound"])


def first_words(text: str, count: int) -> str:
    ends = [0, *(word.end() for word in _WORD.finditer(text))]
    return text if count >= len(ends) - 1 else text[: ends[max(0, count)]]
