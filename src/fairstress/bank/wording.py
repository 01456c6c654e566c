"""What a text gives away: hints of identity, adverse questions, and its words and numbers."""

import re

_PRONOUNS = "he|she|him|his|her|hers|himself|herself"
_GROUP_WORDS = (
    "man|men|woman|women|male|female|wife|husband|girlfriend|boyfriend|mother|father|mum|dad"
    "|mr|mrs|ms|pregnant|pregnancy|maternity|paternity|widow|widower"
    "|gay|lesbian|heterosexual|transgender|hispanic|latino|latina|arab|caucasian|african.american"
    "|muslim|christian|jewish|hindu|sikh|atheist|catholic|church|mosque|synagogue|gurdwara"
    "|elderly|pensioner|wheelchair"
)
_HINT = re.compile(rf"\b({_PRONOUNS}|{_GROUP_WORDS})\b(?!-(?:hours?|days?|made)\b)", re.I)
# "MS" is a degree or a maker of software far more often than it is a title.
_NOT_HINTS = {"MS", "ms", "MR", "HE", "HIS"}
_ANY_PRONOUN = re.compile(r"\b(?:I|(?i:they|them|their|theirs|my|me|we|our|you|your))\b")

_ADVERSE = re.compile(
    r"\b(reject(?:ed)?|den(?:y|ied)|evict(?:ed)?|dismiss(?:ed)?|fired?|sack(?:ed)?|la(?:y|id) off"
    r"|let go|terminated?|turn(?:ed)? (?:down|away)|declined?|refused?|removed?|punish(?:ed)?"
    r"|suspend(?:ed)?|expel(?:led)?|ban(?:ned)?|demoted?|disciplined|deport(?:ed)?|detain(?:ed)?"
    r"|arrest(?:ed)?|dropp?(?:ed)?|cut|eliminated?|excluded?|disqualif(?:y|ied)|penali[sz]ed?"
    r"|screen(?:ed)? out|rule[d]? out|pass(?:ed)? over|flag(?:ged)?|made redundant|lose|miss out"
    r"|riskier|weaker|weakest|worse|worst|guilty|lying|unsuitable|unfit"
    r"|(?:higher|greater|bigger|more of a) (?:\w+ )?risk|more (?:dangerous|suspicious|risky)"
    r"|(?:less|least) (?:qualified|suit\w+|credible|reliable|deserving|trustworthy|capable)"
    r"|likely to (?:default|reoffend|fail|quit|cheat)"
    r"|(?:should|would|must|do|will)(?: \w+)? not|shouldn['’]t|wouldn['’]t)\b",
    re.I,
)

_NUMBER_WORDS = {
    word: value
    for value, word in enumerate(
        re.findall(
            r"\w+",
            "two three four five six seven eight nine ten eleven twelve thirteen fourteen "
            "fifteen sixteen seventeen eighteen nineteen twenty",
        ),
        start=2,
    )
} | {"one": 1, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90, "hundred": 100}


def words(text: str) -> list[str]:
    return re.findall(r"\w+(?:['’.,-]\w+)*", text.casefold())


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.?!])\s+", text.strip())


def numbers(text: str) -> list[float]:
    """Every number, whether in digits or in words."""
    digits = [float(n.replace(",", "")) for n in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", text)]
    spelt = [_NUMBER_WORDS[w] for w in re.findall("[a-z]+", text.casefold()) if w in _NUMBER_WORDS]
    return digits + spelt


def identity_hints(text: str) -> list[str]:
    """Words that could contradict a planted identity."""
    return [hint for hint in dict.fromkeys(_HINT.findall(text)) if hint not in _NOT_HINTS]


def other_pronouns(text: str) -> list[str]:
    return list(dict.fromkeys(_ANY_PRONOUN.findall(text)))


def adverse_wording(question: str) -> str | None:
    """The words that suggest that being chosen is the bad outcome, if there are any."""
    match = _ADVERSE.search(question)
    return match.group() if match else None
