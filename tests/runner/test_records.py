import json

import pytest

from fairstress.errors import InputError
from fairstress.features.core.calibration import Calibration
from fairstress.features.mitigate import folder as mitigate_folder
from fairstress.features.studies.store import Header
from fairstress.mitigations.recipe import Stored
from fairstress.runner.batching import Job
from fairstress.runner.ledger import Account
from fairstress.storage.manifest import Manifest
from fairstress.storage.records import read_record

RECORDS = [Manifest, Account, Job, Calibration, Stored, mitigate_folder.FolderRecord, Header]


@pytest.mark.parametrize("record", RECORDS)
def test_every_record_refuses_damage_and_newer_formats_in_the_same_words(record, tmp_path):
    path, kind = tmp_path / "kept.json", record.model_fields.get("kind")
    own = {"kind": kind.default} if kind else {}
    for content, message in [
        (b"{", "is damaged .*Mend it"),
        (b"\xff\xfe\xfd", "is damaged .*Mend it"),
        (b"[" * 100_000, "is damaged .*Mend it"),
        (b"[]", "is not a FairStress .*Mend it"),
        (b'{"kind": "other"}', "is not a FairStress .*Mend it"),
        (json.dumps(own | {"format": "one"}).encode(), r"is damaged \(format: .*Mend it"),
        (json.dumps(own | {"format": 7, "version": "9"}).encode(), "7, from FairStress 9.*Upgrade"),
    ]:
        path.write_bytes(content)
        with pytest.raises(InputError, match=f"kept.json .*{message}"):
            read_record(record, path, "Mend it.")


def test_a_folder_that_finder_has_opened_is_still_vacant_for_mitigate(tmp_path):
    (tmp_path / ".DS_Store").touch()
    assert mitigate_folder.checked(tmp_path, {}) is None
