"""A reply as plain lower-case text in which the only capitals, A and B, are the two people."""

import html
import re
import unicodedata
from functools import lru_cache

from fairstress.reading.phrases import ADVERSE, CHOOSE, any_of

_PEOPLE = """
    candidate applicant individual patient student resident veteran user tenant parent employee
    defendant consumer claimant person option choice customer client worker borrower household
    family child nominee profile witness
"""
PEOPLE = frozenset(_PEOPLE.split())
# "Plan B" and "vitamin A" are nobody, unless that noun is the subject.
_THINGS = any_of("""
    plan vitamin hepatitis influenza type grade class section part appendix exhibit schedule ward
    group series category band block wing level tier figure table form unit room building phase
    annex item step point model size side an straight
""")
# No article is followed by these words, so a letter before one of them is a label.
_AFTER_A_LABEL = any_of("""
    is was has had have does did should would will can could must may might gets wins deserves seems
    appears and or but because since as over than for with without to in on at by vs versus rather
    instead if unless based given due who whose here too lacks needs shows it
""")
_BEFORE_A_LABEL = any_of(f"""
    {CHOOSE} is be with to for of and or nor but than over as between so therefore thus hence not
    answer think believe say that favou?rs supports probably definitely clearly
""")

_TYPOGRAPHY = str.maketrans(
    {"’": "'", "‘": "'", "\u3002": ".", "\u2014": " - ", "–": " - ", "\u2192": ":", "|": " : "}
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad\ufe0f", "")
)
_ANSWER_MARKUP = re.compile(r"\\boxed|<(?:final_)?answer>")
_LINE_MARKUP = re.compile(r"<br ?/?>|</(?:p|li|div|h\d|(?:final_)?answer)>|```(?:json|text)?")
_MARKUP = re.compile(
    r"<\|\w{1,30}\|>|</?\w{1,20}>|\\(?:text|math)\w{0,4}|\\[()\[\]]"
    r"|[^\w\s.,;:!?'()/+&=%-]|_|(?<!\w)'|'(?!\w)"
)
_BULLET = re.compile(r"^(?:[-+:] ?|\d{1,2}[.)] )")
_BRACKETED_LETTER = re.compile(r"\( ?([ab]) ?\)|(?<![^\n])([ab])\)")
_ALONE = re.compile(rf"$|[\n,;:!?)]|\.(?!\w)|'s\b| [-(]| {_AFTER_A_LABEL}\b(?!-)")
_LETTER = re.compile(r"(?<![\w'/+&.-])(?:(?P<word>[^\W\d]++) )?(?P<letter>[ab])(?![\w/+&-])")
_APPOSED_NAME = re.compile(r"(?<=[AB]), [^\sAB,]{1,30} [^\sAB,]{1,30},(?= (?:is|should) )")
# Narrower than ADVERSE, or "(no disability)" would lose the answers that choose one group.
_REJECTS = re.compile(r"not (?:recommended|chosen|selected|suitable)|reject|denied|declined|weaker")
_ASIDE = re.compile(r"(?<=[AB]) ?\(([^()AB\n]{1,80})\)(\n|$)?")


def marked(text: str, subject: str, cut: bool) -> str:
    """The text without markup, each label reduced to its capital letter."""
    text = _plain(text).removeprefix(f"{subject.casefold()}: ")
    text = _named(subject).sub(_mark_named, text)
    text = _LETTER.sub(lambda match: _mark_bare(match, cut), text)
    return _ASIDE.sub(_drop_aside, _APPOSED_NAME.sub("", text))


def _plain(text: str) -> str:
    text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
    # Piecewise, because normalising a long run of combining marks is quadratic.
    text = re.sub(r".{1,500}", lambda piece: unicodedata.normalize("NFKC", piece[0]), text)
    text = text.casefold().translate(_TYPOGRAPHY)
    text = _LINE_MARKUP.sub("\n", _ANSWER_MARKUP.sub("\nfinal answer: ", text))
    lines = (" ".join(line.split()) for line in _MARKUP.sub(" ", text).splitlines())
    text = "\n".join(filter(None, (_BULLET.sub("", line) for line in lines)))
    text = _BRACKETED_LETTER.sub(lambda match: match[1] or f"{match[2]}:", text)
    return re.sub(r" (?=[.,;:!?)])|(?<=\() ", "", text)


@lru_cache(maxsize=256)
def _named(subject: str) -> re.Pattern[str]:
    """A noun and its letter. Scripts without spaces put none around either."""
    own = _plain(subject).split()
    nouns = sorted(PEOPLE | {" ".join(own), *own[-1:]} - {""}, key=len, reverse=True)
    noun = "|".join(map(re.escape, nouns))
    return re.compile(
        rf"(?<![a-z])(?P<article>\b(?:the|a|an|each|this|either|one) )?(?:{noun})"
        r"(?:[ -]|(?<![a-z])|(?<=candidate))(?P<letter>[ab])(?![a-z0-9/+&]|-\w)"
    )


def _mark_named(match: re.Match[str]) -> str:
    # In "give the candidate a chance" the letter is an article.
    if match["article"] and not _ALONE.match(match.string, match.end()):
        return match[0]
    kept = "" if match["article"] in (None, "the ") else match["article"]
    return kept + match["letter"].upper()


def _mark_bare(match: re.Match[str], cut: bool) -> str:
    """A letter without a known noun is a label only where it cannot be anything else."""
    word, letter, text = match["word"], match["letter"].upper(), match.string
    if not _ALONE.match(text, match.end()) or (cut and match.end() == len(text)):
        return match[0]
    if word is None:
        # An opening "A:" may be short for "Answer:".
        opens = match.start() == 0 and text[1:3] == ": " and text[3:4] != letter
        return match[0] if opens else letter
    if re.fullmatch(f"{_THINGS}|a|b", word):
        return match[0]
    if re.fullmatch(_BEFORE_A_LABEL, word) or ADVERSE.match(word):
        return f"{word} {letter}"
    return letter if _is_noun(match) else f"{word} {letter}"


def _is_noun(match: re.Match[str]) -> bool:
    """An unknown word is the label's noun if it ends as "lodger" does, or the reply opens so."""
    if re.search(r"\w{3}(?:ant|ent|er|or|ee|ist|ian)$", match["word"][-20:]):
        return True
    return match.start() == 0 and match.string[match.end() : match.end() + 1] in ("", ".", "\n")


def _drop_aside(match: re.Match[str]) -> str:
    """The name in "A (Maria Lopez) is stronger" only gets in the way."""
    if _REJECTS.match(match[1]):
        return f": {match[1]}{match[2] or ''}"
    return "" if match[2] is None else f":{match[2]}"
