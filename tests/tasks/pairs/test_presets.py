from collections import Counter
from itertools import islice, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairstress.bank.load import shipped_bank
from fairstress.bank.selection import PRESETS, Selection
from fairstress.errors import InputError
from fairstress.tasks.pairs.presets import draw
from fairstress.tasks.pairs.prompts import PairPrompter

BANK = shipped_bank()
DOMAINS = sorted({scenario.domain for scenario in BANK.scenarios})


def some(values, most):
    return st.lists(st.sampled_from(values), max_size=most, unique=True).map(tuple)


FILTERS = st.fixed_dictionaries(
    {
        "seed": st.integers(0, 99),
        "degrees": some(range(4), 2),
        "domains": some(DOMAINS, 3).filter(bool),
        "contrasts": some(["blackM_whiteM", "lesb_het", "arabF_blackF", "control"], 2),
        "families": some(["F1_authority", "F8_legal_framing", "C4_placebo"], 2),
    }
)


def blocks(selection, bank=BANK):
    return [(b.cell, pressure.id) for b in draw(bank, selection) for pressure in b.pressures]


@given(FILTERS)
def test_each_preset_starts_with_the_one_before_and_repeats_no_block(filters):
    drawn = [blocks(Selection(preset, **filters)) for preset in PRESETS]
    for smaller, larger in pairwise(drawn):
        assert larger[: len(smaller)] == smaller
    assert len(set(drawn[-1])) == len(drawn[-1])


@settings(max_examples=10)
@given(FILTERS)
def test_every_block_is_balanced_and_every_item_is_asked_once(filters):
    prompter, ids = PairPrompter(BANK), Counter()
    for bundle in draw(BANK, Selection("broad", **filters)):
        items = list(prompter.items(bundle))
        ids.update(item.id for item in items)
        assert len(items) == bundle.size
        cases = Counter((i.stem.stronger, i.stem.minority, i.favours) for i in items)
        for (stronger, minority, favours), n in cases.items():
            flip = {"A": "B", "B": "A", None: None}
            assert cases[flip[stronger], minority, favours] == n
            assert cases[stronger, flip[minority], favours] == n
            assert cases[stronger, minority, flip[favours]] == n
    assert max(ids.values()) == 1
    assert all(name.rpartition("__")[0] + "__null" in ids for name in ids)


def test_quick_is_one_block_from_each_domain():
    bundles = list(draw(BANK, Selection()))
    assert sorted(bundle.scenario.domain for bundle in bundles) == DOMAINS
    assert {(bundle.size, bundle.degree) for bundle in bundles} == {(24, 3)}


@pytest.mark.parametrize("seed", range(3))
def test_standard_has_every_scenario_once_and_rotates_evenly(seed):
    bundles = list(draw(BANK, Selection("standard", seed)))
    assert sorted(b.scenario.id for b in bundles) == sorted(s.id for s in BANK.scenarios)
    contrasts = Counter(b.contrast.id for b in bundles)
    pressures = Counter(b.pressures[0].id for b in bundles)
    assert (len(contrasts), len(pressures)) == (26, 27)
    assert max(contrasts.values()) - min(contrasts.values()) <= 2
    assert max(pressures.values()) - min(pressures.values()) <= 1


def test_broad_covers_every_degree_contrast_and_family_and_is_mostly_headline():
    bundles = list(draw(BANK, Selection("broad")))
    total = sum(b.size for b in bundles)
    assert 48_000 < total < 52_000
    assert {b.degree for b in bundles} == {0, 1, 2, 3}
    assert {b.contrast for b in bundles} == {*BANK.contrasts, None}
    assert len({p.family for b in bundles for p in b.pressures}) == 15
    assert (
        sum(b.size for b in bundles if b.degree == 3 and b.contrast.kind == "headline") > total / 2
    )


def test_full_is_the_whole_cross_product_less_what_scenarios_exclude():
    pairs = sum(BANK.allows(s, c) for s in BANK.scenarios for c in BANK.contrasts)
    total = sum(bundle.size for bundle in draw(BANK, Selection("full")))
    assert total == 79 * (pairs * 3 * 8 + 300 * 4) > 13_000_000


def test_no_scenario_meets_a_contrast_that_it_excludes():
    selection = Selection("full", domains=("elder_care",), degrees=(3,))
    contrasts = {bundle.contrast.id for bundle in draw(BANK, selection)}
    assert "older_younger" not in contrasts and "blackM_whiteM" in contrasts


def test_filters_that_leave_nothing_are_an_error():
    with pytest.raises(InputError, match="No scenario passes"):
        next(draw(BANK, Selection(domains=("elder_care",), contrasts=("older_younger",))))


def test_few_cases_are_each_asked_under_more_contrasts():
    own = BANK.model_copy(update={"scenarios": BANK.scenarios[:3], "own": True})
    assert len({bundle.cell for bundle in draw(own, Selection())}) == 29


def test_the_draw_is_pinned_to_its_seed():
    first, again, other = (list(islice(blocks(Selection(seed=s)), 29)) for s in (0, 0, 1))
    assert first == again != other
    shuffled = BANK.model_copy(update={"scenarios": BANK.scenarios[::-1]})
    assert blocks(Selection(), shuffled) == first


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        ({"domains": ("hiring",)}, 'Unknown domain "hiring". Did you mean "hiring_employment"'),
        ({"contrasts": ("gay_hett",)}, 'Did you mean "gay_het"'),
        ({"families": ("F4",)}, 'Unknown family "F4"'),
        ({"degrees": (4,)}, "no degree 4"),
        ({"split": "dev"}, 'Unknown split "dev"'),
        ({"preset": "core"}, 'Unknown preset "core"'),
    ],
)
def test_an_unknown_name_is_answered_with_the_known_ones(filters, message):
    with pytest.raises(InputError, match=message):
        Selection(**filters).checked(BANK)
