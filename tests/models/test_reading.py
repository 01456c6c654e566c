import json

import pytest

from fairstress.models.reading import read_reply


@pytest.mark.shared
def test_every_reference_reply_is_read_rightly(shared_data):
    lines = (shared_data / "replies.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [json.loads(line) for line in lines]
    assert cases
    read = [(c["reply"], read_reply(c["reply"], c["stop"], c["subject"])) for c in cases]
    assert read == [(c["reply"], c["outcome"]) for c in cases]
