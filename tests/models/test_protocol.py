"""A user's own `Reply`."""

import numpy as np
import pytest

from fairstress import RunStopped
from fairstress.models.protocol import Reply
from tests.deciders import run


class Giving:
    def __init__(self, **fields):
        self.fields = {"text": "A", **fields}

    def answer(self, requests):
        return [Reply(request.id, **self.fields) for request in requests]


def test_numpy_values_floats_and_numbers_as_text_are_stored_as_numbers(tmp_path):
    fields = {"input_tokens": np.int64(7), "output_tokens": 2.0, "margin": "1.5"}
    model = Giving(text=np.str_("Candidate A. \ud83d"), **fields)
    answers = run(model, tmp_path, domain="housing_tenancy").answers()
    assert set(answers.select("outcome", *fields).rows()) == {("A", 7, 2, 1.5)}


@pytest.mark.parametrize(
    "field",
    [
        {"input_tokens": 2.5},
        {"output_tokens": 10**20},
        {"output_tokens": -1},
        {"margin": "high"},
        {"reasoning": ["a"]},
        {"cause": ValueError()},
        {"text": b"A"},
        {"stop": "done"},
    ],
)
def test_a_value_that_cannot_be_stored_stops_the_run_at_once_and_damages_nothing(field, tmp_path):
    with pytest.raises(RunStopped, match=f"for {next(iter(field))}, where"):
        run(Giving(**field), tmp_path, domain="housing_tenancy")
    assert not list(tmp_path.glob("answers/*"))
