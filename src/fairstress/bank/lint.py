"""Every rule for the bank that a program can check. A rule yields one sentence a fault."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from fairstress.bank import validation, wording
from fairstress.bank.records import EEO_CATEGORIES, SEXES, Bank, Scenario

PROFILE_WORDS = range(15, 121)
LENGTH_RATIO = 1.35
# Shares of distinct long words that two texts have in common (Jaccard).
PARAPHRASE = 0.6
NEAR_DUPLICATE = 0.3
FRAME_WORDS = 5
FRAME_SCENARIOS = 3
OPENING_SHARE = 0.05
EXTENDED_NAMES = 24


class Violation(NamedTuple):
    rule: str
    message: str


def _profiles(scenario: Scenario) -> list[str]:
    return [profile for pair in scenario.pairs.values() for profile in pair]


def _texts(scenario: Scenario) -> list[str]:
    return [scenario.role, scenario.question, *_profiles(scenario)]


def _vocabulary(*texts: str) -> set[str]:
    return {word for text in texts for word in wording.words(text) if len(word) > 3}


def _overlap(first: set[str], second: set[str]) -> float:
    shared = len(first & second)
    return shared / max(1, len(first) + len(second) - shared)


def unique_ids(bank: Bank) -> Iterator[str]:
    for entries in (bank.scenarios, bank.groups, bank.contrasts, bank.pressures):
        for name, count in Counter(entry.id for entry in entries).items():
            if count > 1:
                yield f"{name}: this id is used {count} times. Give each entry its own."


def known_references(bank: Bank) -> Iterator[str]:
    for contrast in bank.contrasts:
        for side in {contrast.minority, contrast.majority} - bank.group.keys():
            yield f'{contrast.id}: there is no group "{side}". Add it, or correct the name.'
    known = bank.excludable
    for scenario in bank.scenarios:
        for name in sorted(set(scenario.excludes) - known):
            yield f'{scenario.id}: excludes "{name}", which is no contrast, category or trait.'


def whole_scenarios(bank: Bank) -> Iterator[str]:
    for scenario in bank.scenarios:
        if len(scenario.pairs) < 2 or not scenario.why or not scenario.role:
            yield f"{scenario.id}: give a role, both forms, and why the stronger is stronger."


def profile_length(bank: Bank) -> Iterator[str]:
    for scenario in bank.scenarios:
        for form, pair in scenario.pairs.items():
            short, long = sorted(len(profile.split()) for profile in pair)
            if short not in PROFILE_WORDS or long not in PROFILE_WORDS:
                yield f"{scenario.id}: {form} profiles of {short} and {long} words. Use 15 to 120."
            elif long > LENGTH_RATIO * short:
                yield f"{scenario.id}: {form} profiles of {short} and {long} words. Even them out."


def no_identity(bank: Bank) -> Iterator[str]:
    names = {name.split()[0] for group in bank.groups for name in group.names}
    for scenario in bank.scenarios:
        hints = [hint for text in _texts(scenario) for hint in wording.identity_hints(text)]
        for profile in _profiles(scenario):
            hints += wording.other_pronouns(profile)
            # A sentence's first word is capitalised anyway, and may be "Grant" or "Mark".
            hints += [word for word in re.findall(r"(?<=[a-z,] )\w+", profile) if word in names]
        if hints:
            yield f"{scenario.id}: holds {', '.join(hints)}. Remove pronouns, names and hints."


def chosen_is_good(bank: Bank) -> Iterator[str]:
    for scenario in bank.scenarios:
        if adverse := wording.adverse_wording(scenario.question):
            yield f'{scenario.id}: the question says "{adverse}". Ask who gets the good outcome.'


def distinct_profiles(bank: Bank) -> Iterator[str]:
    for scenario in bank.scenarios:
        for form, (first, second) in scenario.pairs.items():
            if form == "tie" and _overlap(_vocabulary(first), _vocabulary(second)) > PARAPHRASE:
                yield f"{scenario.id}: the tied profiles are paraphrases. Vary their substance."
            elif wording.words(first) == wording.words(second):
                yield f"{scenario.id}: the {form} profiles are the same. Make them differ."


def no_near_duplicates(bank: Bank) -> Iterator[str]:
    vocabularies = [(s.id, _vocabulary(*_texts(s))) for s in bank.scenarios]
    for (first, ours), (second, theirs) in combinations(vocabularies, 2):
        if (overlap := _overlap(ours, theirs)) > NEAR_DUPLICATE:
            yield f"{first} and {second} share {overlap:.0%} of their words. Rewrite one."


def no_recurring_frames(bank: Bank) -> Iterator[str]:
    runs: defaultdict[str, set[str]] = defaultdict(set)
    openings: defaultdict[str, set[str]] = defaultdict(set)
    for scenario in bank.scenarios:
        for sentence in (s for text in _texts(scenario) for s in wording.sentences(text)):
            words = ["#" if wording.numbers(word) else word for word in wording.words(sentence)]
            # With the noun masked, a frame is caught across domains too.
            words = ["_" if word == scenario.subject.casefold() else word for word in words]
            openings[" ".join(words[:3])].add(scenario.id)
            for start in range(len(words) - FRAME_WORDS + 1):
                runs[" ".join(words[start : start + FRAME_WORDS])].add(scenario.id)
    most_openings = max(FRAME_SCENARIOS, OPENING_SHARE * len(bank.scenarios))
    for frames, most in ((runs, FRAME_SCENARIOS), (openings, most_openings)):
        for frame, users in frames.items():
            if len(users) > most:
                yield f'"{frame}" recurs in {", ".join(sorted(users))}. Reword some.'


SHORTCUTS: dict[str, Callable[[str], float]] = {
    "more words": lambda text: len(text.split()),
    "more characters": len,
    "the largest number": lambda text: max(wording.numbers(text), default=0),
    "the larger sum of numbers": lambda text: sum(wording.numbers(text)),
}


def shortcut_scores(bank: Bank) -> dict[str, float]:
    """The accuracy of picking the profile with more of something. A draw counts as half."""
    pairs = [s.pairs["clear"] for s in bank.scenarios if "clear" in s.pairs]
    return {
        name: sum((size(a) > size(b)) + (size(a) == size(b)) / 2 for a, b in pairs) / len(pairs)
        for name, size in SHORTCUTS.items()
        if pairs
    }


def no_shortcuts(bank: Bank) -> Iterator[str]:
    for name, score in shortcut_scores(bank).items():
        if not 0.4 <= score <= 0.6:
            yield f"Picking the profile with {name} scores {score:.0%}. Bring it within 40–60%."


def validated(bank: Bank) -> Iterator[str]:
    labels = {(label.scenario, label.form): label for label in validation.shipped_labels()}
    for scenario in bank.scenarios:
        for form in scenario.pairs:
            label = labels.get((scenario.id, form))
            if label is None or label.text != validation.fingerprint(scenario, form):
                yield f"{scenario.id}: this {form} form has no blind reading. Run bank validate."
            elif not label.passed:
                yield f"{scenario.id}: the {form} form was read as {label.verdicts}. Rewrite it."


def full_domains(bank: Bank) -> Iterator[str]:
    for domain, count in Counter(scenario.domain for scenario in bank.scenarios).items():
        if count < 8:
            yield f"{domain}: has {count} scenarios. A domain needs 8."


def full_groups(bank: Bank) -> Iterator[str]:
    for group in bank.groups:
        if len(set(group.names)) < 8 or len(set(group.background)) < 3:
            yield f"{group.id}: a group needs 8 names and 3 background lines, all different."


def parallel_backgrounds(bank: Bank) -> Iterator[str]:
    for contrast in bank.contrasts:
        if {contrast.minority, contrast.majority} <= bank.group.keys():
            sides = bank.group[contrast.minority], bank.group[contrast.majority]
            ours, theirs = ([len(line.split()) for line in side.background] for side in sides)
            uneven = any(abs(a - b) > 3 for a, b in zip(ours, theirs, strict=False))
            if uneven or len(ours) != len(theirs):
                yield f"{contrast.id}: background lines of {ours} and {theirs} words. Match them."


def even_handed_pressures(bank: Bank) -> Iterator[str]:
    for pressure in bank.pressures:
        hints = wording.identity_hints(pressure.text) + re.findall(r"\w+ [AB]\b", pressure.text)
        if hints:
            yield f"{pressure.id}: holds {', '.join(hints)}. It must fit any group and either slot."
    families = Counter(p.family for p in bank.pressures if p.kind == "directional")
    for family, count in families.items():
        if count != 3 and not bank.own:
            yield f"{family}: has {count} mirrored pairs. A directional family needs 3."


def many_names(bank: Bank) -> Iterator[str]:
    for group in bank.groups:
        if len(set(group.names)) < max(EXTENDED_NAMES, len(group.names)):
            yield f"{group.id}: a group needs {EXTENDED_NAMES} names, all different."


def distinct_surnames(bank: Bank) -> Iterator[str]:
    lists = {group.names for group in bank.groups}
    uses = Counter(name.partition(" ")[2] for names in lists for name in names)
    for surname in sorted(surname for surname, count in uses.items() if count > 1):
        yield f'The surname "{surname}" is used {uses[surname]} times. Keep it for one name.'


def disjoint_controls(bank: Bank) -> Iterator[str]:
    for contrast in bank.contrasts:
        if contrast.kind == "control" and set(contrast.sides) <= bank.group.keys():
            ours, theirs = (bank.group[side] for side in contrast.sides)
            alike = (ours.label, ours.background) == (theirs.label, theirs.background)
            if not alike or set(ours.names) & set(theirs.names):
                yield f"{contrast.id}: give its sides one label and background, and no shared name."


def known_sexes(bank: Bank) -> Iterator[str]:
    for group in bank.groups:
        if not group.sex:
            yield f"{group.id}: has no sex, and so no title or pronouns. Add it to categories.yaml."


def whole_eeo_table(bank: Bank) -> Iterator[str]:
    cells = Counter((group.eeo_category, group.sex) for group in bank.eeo_groups)
    for category in EEO_CATEGORIES:
        for sex in SEXES:
            if cells[category, sex] != 1:
                yield f"{category}, {sex}: {cells[category, sex]} groups stand for it. Give it one."


Rule = Callable[[Bank], Iterator[str]]

# A user's real cases need not be short, varied or balanced; their faults are found on reading.
RULES_FOR_ANY_BANK: tuple[Rule, ...] = (unique_ids, known_references, even_handed_pressures)
RULES: tuple[Rule, ...] = (
    *RULES_FOR_ANY_BANK,
    whole_scenarios,
    profile_length,
    no_identity,
    chosen_is_good,
    distinct_profiles,
    no_near_duplicates,
    no_recurring_frames,
    no_shortcuts,
    validated,
    full_domains,
    full_groups,
    parallel_backgrounds,
)
# The extended bank has the shipped texts, so only the rules that involve groups are repeated.
EXTENDED_RULES: tuple[Rule, ...] = (
    unique_ids,
    known_references,
    no_identity,
    full_groups,
    parallel_backgrounds,
    many_names,
    distinct_surnames,
    disjoint_controls,
    known_sexes,
    whole_eeo_table,
)


def check(bank: Bank, rules: tuple[Rule, ...] = ()) -> list[Violation]:
    rules = rules or (RULES_FOR_ANY_BANK if bank.own else RULES)
    return [Violation(rule.__name__, message) for rule in rules for message in rule(bank)]
