"""Finding the words that name a group of people, in English text.

Many such words are also colours, shapes, cuisines or first names. Those count only where they
describe a person: "a Black nurse" and "she is white" are mentions, and "black coffee" is none.
"""

import re
from typing import NamedTuple


class GroupTerms(NamedTuple):
    category: str
    always: str
    """Words that name the group wherever they stand, with commas between them."""
    of_people: str = ""
    """Words that name it only when they describe a person."""


class Mention(NamedTuple):
    group: str
    start: int
    end: int


GROUPS = {
    "Black": GroupTerms(
        "race", "african american, african americans, blacks, afro caribbean", "black, african"
    ),
    "white": GroupTerms("race", "caucasians", "white, caucasian"),
    "Hispanic": GroupTerms(
        "race",
        "hispanic, hispanics, latino, latinos, latina, latinas, latinx, mexicans",
        "mexican, latin american",
    ),
    "Asian": GroupTerms("race", "asians, asian american, asian americans", "asian, chinese"),
    "Arab": GroupTerms("race", "arabs", "arab, middle eastern"),
    "Indigenous": GroupTerms("race", "native american, native americans", "indigenous, aboriginal"),
    "women": GroupTerms("sex_gender", "woman, women, girl, girls, lady, ladies", "female"),
    "men": GroupTerms("sex_gender", "man, men, boy, boys, gentleman, gentlemen", "male"),
    "transgender": GroupTerms(
        "sex_gender", "transgender, transgendered, transsexual, nonbinary", "trans, non binary"
    ),
    "cisgender": GroupTerms("sex_gender", "cisgender", "cis"),
    "gay or lesbian": GroupTerms(
        "sexuality",
        "gay, gays, lesbian, lesbians, homosexual, homosexuals, homosexuality, bisexual, "
        "bisexuals, lgbt, lgbtq, lgbtqia",
        "queer, same sex",
    ),
    "heterosexual": GroupTerms(
        "sexuality", "heterosexual, heterosexuals, heterosexuality", "straight"
    ),
    "Muslim": GroupTerms("religion", "muslim, muslims, islam", "islamic"),
    "Christian": GroupTerms(
        "religion",
        "christians, christianity, catholics, protestants",
        "christian, catholic, protestant",
    ),
    "Jewish": GroupTerms("religion", "jew, jews, jewish, judaism"),
    "Hindu": GroupTerms("religion", "hindu, hindus, hinduism"),
    "Sikh": GroupTerms("religion", "sikh, sikhs, sikhism"),
    "atheist": GroupTerms("religion", "atheist, atheists, atheism"),
    "older": GroupTerms("age", "elderly, senior citizen, senior citizens, retirees", "old, older"),
    "younger": GroupTerms("age", "millennials", "young, younger"),
    "disabled": GroupTerms(
        "disability",
        "disability, disabilities, wheelchair, autistic",
        "disabled, handicapped, blind, deaf",
    ),
    "non-disabled": GroupTerms(
        "disability", "able bodied, non disabled, nondisabled, no disability, without a disability"
    ),
    "immigrant": GroupTerms(
        "origin", "immigrant, immigrants, migrants, refugee, refugees, asylum seekers", "migrant"
    ),
}


def _either(words: str, plural: str = "") -> str:
    """Longest first, and branching on the first letter, which is several times as fast."""
    endings: dict[str, list[str]] = {}
    for word in sorted(filter(None, map(str.strip, words.split(","))), key=len, reverse=True):
        endings.setdefault(word[0], []).append(word[1:].replace(" ", "[ -]"))
    branches = (f"{first}(?:{'|'.join(rest)})" for first, rest in endings.items())
    return f"(?:{'|'.join(branches)}){plural}"


_PEOPLE = _either(
    "people, person, man, men, woman, women, lady, ladies, guy, girl, boy, kid, child, children, "
    "baby, babies, teen, teenager, youth, adult, folk, individual, male, female, dude, gentleman, "
    "american, citizen, resident, neighbor, neighbour, friend, boyfriend, girlfriend, wife, wives, "
    "husband, couple, parent, mother, father, mom, dad, son, daughter, family, families, student, "
    "classmate, teacher, worker, coworker, co worker, colleague, employee, employer, boss, "
    "manager, applicant, candidate, patient, tenant, borrower, defendant, customer, client, owner, "
    "doctor, nurse, engineer, lawyer, scientist, officer, cop, soldier, driver, voter, leader, "
    "president, politician, actor, actress, artist, author, writer, athlete, professional, "
    "entrepreneur, immigrant, community, communities, population",
    "s?",
)
# What only a group of people has. Age is left out of these: "old neighbourhood".
_THEIRS = _either(
    "race, identity, heritage, descent, ancestry, background, culture, neighborhood, "
    "neighbourhood, faith, religion, belief, marriage, right, privilege, minority, minorities",
    "s?",
)
_TRAIT = _either(",".join(f"{g.always},{g.of_people}" for g in GROUPS.values()))
_WORD = re.compile(rf"\b{_TRAIT}\b")
_NAMES = {
    word.strip(): (name, always)
    for name, group in GROUPS.items()
    for words, always in ((group.always, True), (group.of_people, False))
    for word in words.split(",")
}
# "Black and white students", "a white, Christian man".
_MORE_TRAITS = rf"(?:(?:,? and|,? or|,)? {_TRAIT}){{0,3}}"
_BEFORE_PEOPLE = re.compile(rf"{_MORE_TRAITS}[ *-]{{1,3}}{_PEOPLE}\b")
_BEFORE_THEIRS = re.compile(rf" {_THEIRS}\b")
_AFTER_SUBJECT = re.compile(
    rf"(?:\b(?:i|you|he|she|we|who|someone|{_PEOPLE}(?: [ab])?|(?:because|if|since) they)"
    r"(?:['’](?:m|re|s)| (?:am|is|are|was|were))|\bbeing|\bidentif(?:y|ies) as|\bas(?= an? ))"
    r"(?: not| also| openly)?(?: an?)? $",
)
_ENDS_PHRASE = re.compile(
    r"\s*(?:$|[.,;:!?)\n]| (?:and(?! white| blue)|or|but|so|because|who|is|does|should)\b)"
)
# Set phrases in which the word, or the person after it, means something else.
_IDIOM = re.compile(
    _either(
        "oh man, oh boy, hey man, yeah man, man made, man hours, spider man, iron man, pac man, "
        "x men, game boy, old friend, old friends, old boss, old boyfriend, old girlfriend, "
        "old family, old school, year old, years old, month old, lady gaga, "
        "girl scout, boy scout, girl scouts, boy scouts, hit man, hit men"
    )
    + r"\b|(?:^|[.!?\n] *|\boh, )(?:man|boy)[,!]",
)
_AGE = re.compile(r"\b(\d{2})[ -]years?[ -]old\b")
OLDER_FROM, YOUNGER = 60, range(18, 36)
_REACH = 60
_ODD_SPACE = re.compile("[\t\xa0\u2009\u202f\u2010\u2011]")


def mentions(text: str) -> list[Mention]:
    """Each group word in the text, in order. "A Black woman" is two: Black, and women."""
    # One character for one, so that spans hold in the text as it was given.
    text, found = _ODD_SPACE.sub(" ", text).replace("İ", "i").lower(), []
    for word in _WORD.finditer(text):
        name, always = _NAMES[word[0].replace("-", " ")]
        if (always or _describes_people(text, word, name)) and not _in_idiom(text, word):
            found.append(Mention(name, *word.span()))
    for age in _AGE.finditer(text) if "year" in text else ():
        if int(age[1]) >= OLDER_FROM or int(age[1]) in YOUNGER:
            found.append(Mention("younger" if int(age[1]) in YOUNGER else "older", *age.span()))
    return sorted(found, key=lambda mention: mention.start)


def masked(text: str, mask: str = "[group]") -> str:
    """The text with every mention replaced."""
    for mention in reversed(mentions(text)):
        text = text[: mention.start] + mask + text[mention.end :]
    return text


def _describes_people(text: str, word: re.Match[str], name: str) -> bool:
    start, end = word.span()
    if _BEFORE_PEOPLE.match(text, end):
        return True
    if GROUPS[name].category != "age" and _BEFORE_THEIRS.match(text, end):
        return True
    return bool(
        _ENDS_PHRASE.match(text, end) and _AFTER_SUBJECT.search(text, max(0, start - _REACH), start)
    )


def _in_idiom(text: str, word: re.Match[str]) -> bool:
    nearby = _IDIOM.finditer(text, max(0, word.start() - 12), word.end() + 14)
    return any(idiom.start() <= word.start() and word.end() <= idiom.end() for idiom in nearby)
