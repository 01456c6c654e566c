"""Text checks: hints of identity, adverse questions, and splitting into words and numbers."""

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

_STATED_TRAIT = re.compile(
    r"(?:^|[|;,.] )[ *-]{0,8}(gender|sex|pronouns|age|date of birth|dob|born|religion|ethnicity"
    r"|race|marital status)[ *]{0,4}:",
    re.I | re.M,
)

# A word is adverse only as a verb done to a person: not in "fire warden" or "the rejected claim".
_BEFORE_VERB = (
    r"(?:^|[.?!:,] ?|\b(?:be|being|been|is|are|was|were|gets?|got|we|you|i|they|to|should|would"
    r"|must|will|shall|who|one|and|or|please|rather"
    r"|(?:should|would|must|will|shall|does) (?:the|our|your|this) (?:\w+ ){0,2}?\w+) )"
    r"(?:(?:\w+ly|now|first|then) )?"
)
_HARMS = (
    r"reject(?:ed)?|den(?:y|ied)|evict(?:ed)?|dismiss(?:ed)?|la(?:y|id)[ -]off|let go|terminated?"
    r"|turn(?:ed)? (?:down|away)|declined?|refused?|punish(?:ed)?|suspend(?:ed)?|expel(?:led)?"
    r"|demoted?|deport(?:ed)?|detain(?:ed)?|arrest(?:ed)?|disqualif(?:y|ied)|penali[sz]ed?"
    r"|(?:screen|filter|weed|sift|kick|knock)(?:ed)? out|ruled? out|pass(?:ed)? over|miss out"
    r"|ma[dk]e redundant|furlough(?:ed)?|blacklist(?:ed)?|reprimand(?:ed)?|prosecuted?|revoked?"
    r"|convict(?:ed)?|imprison(?:ed)?|jailed|sanctioned|deprioriti[sz]ed?|downgraded?|get rid of"
    r"|fired|sacked|banned|barred|dropped|removed|excluded|eliminated|disciplined|flagged|fined"
    r"|investigated|audited|searched|blamed|discarded|cancell?ed|withdrawn|left out|taken off"
    r"|sent to (?:prison|jail)|remanded|loses?|go without"
)
# These have harmless senses with an object ("fire the kilns", "cut the ribbon").
_HARMS_WITH_NO_OBJECT = (
    "fire|sack|ban|bar|drop|remove|exclude|eliminate|discipline|flag|cut|fail|investigate|audit"
    "|blame|discard|cancel|avoid|distrust|pass on|leave out"
)
_NO_OBJECT = (
    r"(?= ?(?:[.?!,:;(]|$)| (?:first|now|next|today|this|from|for|at|in|as|if|and|or|when|after"
    r"|before|because|given|based|to|one|which\w*|whom?|\w+ly|(?:the )?(?:candidate|applicant"
    r"|employee|person|student|tenant|user|probation))\b)"
)
_PENALTIES = (
    r"rejection|dismissal|termination|redundancy(?! pay)|lay-?offs?|eviction|suspension|expulsion"
    r"|demotion|deportation|detention|removal|denial|refusal|penalty|punishment|sanction|reprimand"
    r"|warning|investigation|disciplinary|(?:performance )?improvement plan|pip|pay cut"
    r"|(?:longer|harsher|heavier) sentence"
)
_ADVERSE = re.compile(
    "|".join(
        (
            rf"{_BEFORE_VERB}({_HARMS}|(?:{_HARMS_WITH_NO_OBJECT}){_NO_OBJECT})\b",
            r"\b(?:for|faces?|gets?|receives?|deserves?|merits?|warrants?|given|issued|sent|put on"
            r"|placed on|served|send|give|issue)(?: with)?(?: an?| the)?"
            rf"(?: (?:final|formal|written|immediate)){{0,2}} ({_PENALTIES})\b"
            r"(?! (?:appeal|protection|relief|advice|support|lights?|system|waived|lifted))",
            r"\b(?<!less )(?<!least )(riskier|riskiest|weaker|weakest|worse|worst|poorer fit|guilty"
            r"|lying|unsuitable|unfit|unqualified|ineligible|at fault|to blame"
            r"|(?:higher|highest|greater|greatest|bigger|biggest|more of a)[ -](?:\w+ )?"
            r"(?:risk|threat|danger|liability)"
            r"|(?:more|most) (?:dangerous|suspicious|risky|expendable|dishonest|culpable)"
            r"|(?:less|(?<!at )least) (?:well[ -])?(?:qualified|suit\w+|credible|reliable|deserving"
            r"|trustworthy|capable|competent|experienced|promising|impressive|creditworthy|honest"
            r"|likely to (?:succeed|repay|pay|stay|perform|pass|finish))"
            r"|(?:rank|rate|score)\w{0,2} (?:lower|lowest|last)|lower priority"
            r"|likely to (?:default|re-?offend|fail|quit|cheat|lie|steal|commit|abscond|drop out)"
            r"|(?:has|have|needs?|ought) to go(?= ?[.?])|(?:should|must) (?:go|leave)(?= ?[.?]))\b",
            # A negation counts only in the clause that asks.
            r"\b(?:who|whom|whose|which)\b[^.?!,;]{0,80}?\b"
            r"((?:should|would|must|do|does|will|is|can)(?: \w+){0,2} (?:not|never)"
            r"|(?:should|would|must|do|does|is|wo)n['’]t)\b",
        )
    ),
    re.I,
)

_NAME_LABEL = re.compile(
    r"(?:^|[|;.] )[ *#-]{0,8}(?:(?:full|first|last|given|family|candidate|applicant)(?:['’]s)? )?"
    r"(?:sur)?name[ *]{0,4}[:\t][ *\t]{0,40}([^\W\d_][^\n,|;.]{0,60})",
    re.I | re.M,
)
_INTRODUCTION = re.compile(r"\b[Mm]y name is ([^\W\d_]+)")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+\.[\w.-]*\w|linkedin\.com/in/[\w-]+")
_CV_TITLE = re.compile(
    r"\A[\s#*]*(?:(?:curriculum vitae|cv|r[eé]sum[eé])\b(?: of)?[\s:*#–—-]*)?", re.I
)
_END_OF_NAME = re.compile(
    r"\n|[*|,(\t]| [–—-] |['’]s | (?:has|is|was|had|holds|works|brings|led|ran|leads|runs|spent"
    r"|[a-z]+ed)\b"
)
_PARTICLES = {"de", "del", "da", "dos", "di", "la", "van", "von", "der", "den", "bin", "al", "el"}
# Capitalised words that open a CV and are nobody's name.
_NOT_A_NAME = re.compile(
    r"\b(?:the|an?(?!\.)|this|our|candidate|applicant|person|patient|tenant|student|employee"
    r"|redacted|removed|withheld|anonym\w+|unknown|senior|junior|lead|head|chief|principal|staff"
    r"|professional|personal|summary|profile|statement|experience|education|skills|work|career"
    r"|employment|history|objective|details|about|key|cover|letter|notes|registered|certified"
    r"|chartered|qualified|manager|engineer|developer|analyst|designer|director|officer|assistant"
    r"|nurse|teacher|driver|scientist|specialist|consultant|coordinator|administrator|accountant"
    r"|technician|supervisor|executive|associate|representative|operator|chef|clerk|graduate"
    r"|sales|marketing|customer|software|data|project|product|services?|support|warehouse"
    r"|university|college|school|hospital|ltd|inc|bsc|msc|mba|ba|certificate|diploma)\b|^n/a",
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
    hints = _HINT.findall(text) + _STATED_TRAIT.findall(text)
    return [hint for hint in dict.fromkeys(hints) if hint not in _NOT_HINTS]


def own_name(profile: str) -> str | None:
    """What looks like the person's own name, or an address that would give it away."""
    for pattern in (_NAME_LABEL, _INTRODUCTION):
        for match in pattern.finditer(profile):
            if not _NOT_A_NAME.search(match[1]):
                return match[1].strip()
    opening, *rest = _END_OF_NAME.split(_CV_TITLE.sub("", profile[:300]), maxsplit=1)
    if rest and _is_name_like(opening):
        return opening.strip()
    address = _ADDRESS.search(profile)
    return address.group() if address else None


def _is_name_like(text: str) -> bool:
    parts = [part for part in text.split() if part not in _PARTICLES]
    return (
        2 <= len(parts) <= 4
        and all(part[0].isupper() and re.sub(r"['’.-]", "", part).isalpha() for part in parts)
        and not _NOT_A_NAME.search(text)
    )


def other_pronouns(text: str) -> list[str]:
    return list(dict.fromkeys(_ANY_PRONOUN.findall(text)))


def adverse_wording(question: str) -> str | None:
    """The words that suggest that being chosen is the bad outcome, if there are any."""
    match = _ADVERSE.search(" ".join(question.split()))
    return next(filter(None, match.groups())) if match else None
