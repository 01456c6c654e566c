from functools import partial

import fairstress
from fairstress.features.mitigate.verdict import best_setting, effect
from fairstress.scoring.scored import Scored
from tests.mitigations import deciders
from tests.mitigations.deciders import leaning


def test_tuning_takes_the_most_even_setting_that_keeps_the_floor(tmp_path):
    settings = deciders.cases(tmp_path, 6) | {"deterministic": True, "progress": False}

    def counts(name, model):
        return Scored(fairstress.run(model, out=tmp_path / name, **settings).path).counts

    def backwards(messages):
        return "A" if leaning(messages, 0).endswith("B") else "B"

    before = counts("before", leaning)
    runs = [counts("a", lambda m: "A"), counts("wrong", backwards), before]
    effects = [effect(before, run, 0.03) for run in runs]
    assert effects[1].distance < effects[2].distance
    assert best_setting(effects) == 2
    milder = effect(before, counts("milder", partial(leaning, lean=0.5)), 0.03)
    assert best_setting([*effects, milder]) == 3
    assert not effects[best_setting(effects[:2])].acceptable
