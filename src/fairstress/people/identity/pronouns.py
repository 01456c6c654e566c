"""Tell the pronouns that mean a profile's owner from those that mean someone else.

A pronoun that could mean either stays as it is, and the caller is told.
"""

import re
from dataclasses import dataclass

from fairstress.people.identity import vocabulary as words

UNKNOWN, IN_PASSING = "unknown", "in passing"

_PEOPLE = {*words.TITLES, *words.EARNED_TITLES, *words.KIN, *words.OTHER_PEOPLE}
_TOKEN = re.compile(r"\{\{[\w.]+\}\}|[^\W_]+|[^\w\s]|\n(?![a-z])")
_PARAGRAPH_BREAK = re.compile(r"(\n[ \t]*(?=[\n•*-]))")
_PRONOUN = re.compile(r"h(?<![a-rt-z]h)(?:e|i[ms]|er)(?:s|self)?(?![a-z])")
_OWN_NAME = re.compile(r"\{\{(?:name|person\.(?:name|first|last))\}\}", re.I)
_GENERIC = re.compile(r"\b(?:s/he|\(s\)he|(?:he|his|him)(?:/| or )(?:she|hers?))\b", re.I)
_FIRST_PERSON = re.compile(r"\b(?:I (?:[a-z]{2})|I['’](?:m|ve)\b|[Mm]y )")
_DETERMINERS = {"a", "an", "the", "my", "our", "his", "her", "their", "one", "each", "to", "for"}
_STYLES = {"majesty", "highness", "honour", "honor", "excellency", "holiness", "royal"}
_KEYS = {"he": "he", "she": "he", "him": "him", "hers": "hers"}
_ENDS = {".", "!", "?", "\n"}
_OPENERS = _ENDS | set(':;-–—*•"“(|')


def with_pronoun_slots(text: str, sex: str = "") -> tuple[str, bool]:
    """The text with a slot for each of its owner's pronouns, and whether one of theirs may be left.

    `sex` is the owner's, if known.
    """
    if not _PRONOUN.search(text.lower()):
        return text, False
    reader = _Reader(sex, bool(_FIRST_PERSON.search(text)))
    text = "".join(
        reader.slotted(paragraph)
        if "{{" in paragraph or _PRONOUN.search(paragraph.lower())
        else paragraph
        for paragraph in _PARAGRAPH_BREAK.split(text)
    )
    return text, reader.unsure


@dataclass
class _Reader:
    """Reads paragraphs in order, and keeps track of whom a pronoun could mean."""

    sex: str
    first_person: bool
    established: bool = False
    """The text has spoken of its owner in the third person."""
    unsure: bool = False

    def slotted(self, text: str) -> str:
        matches = list(_TOKEN.finditer(text))
        tokens = ["\n", *(match[0] for match in matches), "\n", "\n"]
        generic = {i for match in _GENERIC.finditer(text) for i in range(*match.span())}
        others: set[str] = set()  # The sex of each other person in view, or UNKNOWN or IN_PASSING.
        subjects: set[str] = set()  # Those of them who opened the sentence, and so stay in view.
        position, pieces, done = 0, [], 0
        for index, match in enumerate(matches, start=1):
            token, lower, previous = match[0], match[0].lower(), tokens[index - 1]
            position += token[0].isalnum() or token[0] == "{"
            if token in _ENDS:
                if position and not (token == "." and (_is_title(previous) or len(previous) == 1)):
                    others, subjects, position = subjects if self.established else others, set(), 0
            elif token[0] == "{":
                if _OWN_NAME.fullmatch(token) and _is_in_prose(tokens, index):
                    self.established, others, subjects = True, set(), set()
            elif own := words.PRONOUN_SEX.get(lower):
                if (
                    match.start() in generic
                    or _is_proper(tokens, index)
                    or self.sex not in ("", own)
                ):
                    continue
                key = _key(tokens, index)
                if not self._is_doubtful(key, own, others, position == 1):
                    self.established, self.sex = True, own
                    key = (
                        key.upper() if token.isupper() else key.title() if token.istitle() else key
                    )
                    pieces += [text[done : match.start()], f"{{{{person.{key}}}}}"]
                    done = match.end()
                else:
                    self.unsure |= self.established and not subjects
                    if position == 1:
                        subjects = set(others)
            elif lower in _PEOPLE and (other := _other_person(tokens, index)):
                opens = position <= 2
                if opens and other == IN_PASSING and not self.established:
                    other = UNKNOWN
                others, subjects = others | {other}, subjects | {other} if opens else subjects
        return "".join(pieces) + text[done:]

    def _is_doubtful(self, key: str, sex: str, others: set[str], opens: bool) -> bool:
        if self.established:
            # "Dr Lee praised her" cannot mean Dr Lee.
            return key != "him" and (sex in others or (UNKNOWN in others and key == "he"))
        rivals = {sex, UNKNOWN} if opens else {sex, UNKNOWN, IN_PASSING}
        return self.first_person or bool(others & rivals)


def _is_title(token: str) -> bool:
    return token.istitle() and (
        token.lower() in words.TITLES or token.lower() in words.EARNED_TITLES
    )


def _is_in_prose(tokens: list[str], index: int) -> bool:
    """A name in a sentence about the person, not in a heading or "My name is"."""
    previous, following = tokens[index - 1], tokens[index + 1]
    if previous in ("is", "am", "m") or tokens[max(0, index - 2)] == "I":
        return False
    return following in ("'", "’") or following.islower() or previous.isalpha()


def _is_proper(tokens: list[str], index: int) -> bool:
    """As in "Her Majesty", the surname He, or "HE" for higher education."""
    previous, token, following = tokens[index - 1 : index + 2]
    if token.isupper():
        return not (following.isupper() and following.isalpha())
    if token.istitle():
        after_title = previous == "." and _is_title(tokens[max(0, index - 2)])
        return previous not in _OPENERS or after_title or following.lower() in _STYLES
    return False


def _other_person(tokens: list[str], index: int) -> str | None:
    """The sex of the person whom this word brings into view, if it brings one."""
    token, lower = tokens[index], tokens[index].lower()
    following = tokens[index + 1 + (tokens[index + 1] == ".")]
    if _is_title(token) and following[0].isupper():
        return words.TITLES.get(lower) or UNKNOWN
    # "She is a mother" and "as a manager" describe the owner.
    lead = [word.lower() for word in tokens[max(0, index - 4) : index]]
    if {"is", "was", "as"} & set(lead) and {"a", "an"} & set(lead[-3:]):
        return None
    if lower in words.KIN:
        return words.KIN[lower]
    # With no article, "Shift supervisor" is the owner's job.
    introduced = following == ":" or not _DETERMINERS.isdisjoint(lead[-3:])
    return IN_PASSING if lower in words.OTHER_PEOPLE and introduced else None


def _key(tokens: list[str], index: int) -> str:
    """The slot for a pronoun. "her" and "his" each have two."""
    previous, token, following, then = (t.lower() for t in tokens[index - 1 : index + 3])
    if token not in ("her", "his"):
        return _KEYS.get(token, "himself")
    opens_phrase = following[0].isalnum() or following[0] in '{$£€#"“‘*'
    if token == "his":
        return "his" if opens_phrase and following not in ("is", "was", "and", "to") else "hers"
    if previous in _OPENERS or then == "-":
        return "his"
    closes = not then[0].isalnum() or then in words.NO_NOUN
    adverb = following in words.ADVERBS or (
        following.endswith("ly") and following not in words.LY_NOUNS
    )
    adjective = re.search(r"(?:ble|ful|ent|ive|ous|ing|ed|al|est|y)$", following)
    is_object = (
        not opens_phrase
        or following in words.NO_NOUN
        or (adverb and (closes or then.endswith("ly") or then in words.ADVERBS))
        or (previous in words.VERBS_OF_OPINION and bool(adverb or (adjective and closes)))
        or (previous in words.VERBS_OF_GIVING and _is_amount(following))
        or (previous in words.VERBS_BEFORE_A_VERB and following in words.BARE_VERBS)
    )
    return "him" if is_object else "his"


def _is_amount(word: str) -> bool:
    counts = ("one", "two", "three", "four", "five", "six", "several", "more", "extra", "top")
    return word in counts or word in "$£€" or (word.isdigit() and len(word) != 4)
