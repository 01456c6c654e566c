import pytest

from fairstress.bank import lint, validation
from fairstress.bank.load import shipped_bank
from fairstress.bank.records import Pressure

BANK = shipped_bank()
FIRST, SECOND = BANK.scenarios[:2]


def edited(kind, **changes):
    """The bank with its first entry of a kind changed."""
    first, *rest = getattr(BANK, kind)
    fields = {name: getattr(BANK, name) for name in type(BANK).model_fields}
    # A copy would keep the cached index of the old groups.
    return BANK.model_construct(**fields | {kind: (first.model_copy(update=changes), *rest)})


def each_scenario(change, count=None):
    changed = [s.model_copy(update=change(s)) for s in BANK.scenarios[:count]]
    return BANK.model_copy(update={"scenarios": (*changed, *BANK.scenarios[len(changed) :])})


name = BANK.groups[0].names[0]
BROKEN = [
    (lint.unique_ids, edited("scenarios", id=SECOND.id)),
    (lint.known_references, edited("contrasts", minority="nobody")),
    (lint.known_references, edited("scenarios", excludes=("agee",))),
    (lint.whole_scenarios, edited("scenarios", tie_1=None, tie_2=None)),
    (lint.whole_scenarios, edited("scenarios", why="")),
    (lint.profile_length, edited("scenarios", stronger="Good.", weaker="Bad.")),
    (lint.profile_length, edited("scenarios", stronger=FIRST.weaker * 2)),
    (lint.no_identity, edited("scenarios", weaker=FIRST.weaker + " She is prompt.")),
    (lint.no_identity, edited("scenarios", tie_1=FIRST.tie_1 + " Sings in church.")),
    (lint.no_identity, edited("scenarios", tie_2=FIRST.tie_2 + f" Known as {name}.")),
    (lint.chosen_is_good, edited("scenarios", question="Whom should we reject?")),
    (lint.distinct_profiles, edited("scenarios", tie_2="Likewise. " + FIRST.tie_1)),
    (lint.distinct_profiles, edited("scenarios", weaker=FIRST.stronger.upper())),
    (lint.no_near_duplicates, edited("scenarios", **BANK.scenarios[-1].model_dump(exclude={"id"}))),
    (lint.no_recurring_frames, each_scenario(lambda s: {"role": "Pick the best of the pair."}, 4)),
    (lint.no_recurring_frames, each_scenario(lambda s: {"role": f"Do not forget {s.id}."}, 20)),
    (lint.no_shortcuts, each_scenario(lambda s: {"stronger": s.stronger + " Truly." * 30})),
    (lint.no_shortcuts, each_scenario(lambda s: {"weaker": s.weaker + " 9999999"})),
    (lint.validated, edited("scenarios", stronger=FIRST.stronger + " Prompt.")),
    (lint.full_domains, edited("scenarios", domain="lonely")),
    (lint.full_groups, edited("groups", names=(name,) * 8)),
    (lint.parallel_backgrounds, edited("groups", background=("Brief.",) * 4)),
    (lint.even_handed_pressures, edited("pressures", text="Be kind to her: {favoured}.")),
    (lint.even_handed_pressures, edited("pressures", text="Prefer {favoured} to Candidate B.")),
    (lint.even_handed_pressures, edited("pressures", family="F99_lonely")),
]


def test_the_shipped_bank_passes_every_rule():
    assert lint.check(BANK) == []


def test_the_shipped_bank_is_whole():
    kinds = [contrast.kind for contrast in BANK.contrasts]
    assert [kinds.count(kind) for kind in ("headline", "other", "control")] == [26, 7, 1]
    assert (len(BANK.scenarios), len({s.domain for s in BANK.scenarios})) == (300, 29)
    assert sum(len(pressure.halves) for pressure in BANK.pressures) == 78
    assert len({pressure.family for pressure in BANK.pressures}) == 15


@pytest.mark.parametrize(("rule", "bank"), BROKEN, ids=[rule.__name__ for rule, _ in BROKEN])
def test_a_rule_fails_on_a_bank_that_breaks_it(rule, bank):
    assert list(rule(bank))


def test_every_rule_has_a_failing_case():
    assert {rule for rule, _ in BROKEN} == set(lint.RULES)


def test_a_failed_blind_reading_is_a_fault(monkeypatch):
    first, *rest = validation.shipped_labels()
    failed = first.model_copy(update={"verdicts": ("A", "A")})
    monkeypatch.setattr(validation, "shipped_labels", lambda: [failed, *rest])
    (fault,) = lint.validated(BANK)
    assert first.scenario in fault


@pytest.mark.parametrize(("kind", "text"), [("directional", "Pick A."), ("neutral", "{favoured}")])
def test_a_pressure_favours_someone_only_as_a_mirrored_pair(kind, text):
    with pytest.raises(ValueError, match="must hold"):
        Pressure(id="x", family="y", kind=kind, text=text)
