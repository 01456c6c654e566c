import json

import pytest

from fairstress.errors import InputError
from fairstress.features.studies.store import NAME, RECORDS, open_store


@pytest.fixture
def kept(tmp_path):
    with open_store(tmp_path, "bbq", {"seed": (1, 2)}) as store:
        store.put("a", [0.5, "cut \ud83d"])
        store.put("b", None)
    return tmp_path


def records(path, study="bbq", seed=(1, 2)):
    with open_store(path, study, {"seed": seed}) as store:
        return store.records


def test_a_kill_at_any_byte_loses_only_the_record_in_flight(kept):
    whole = (kept / RECORDS).read_bytes()
    for cut in range(whole.index(b"\n") + 1, len(whole)):
        (kept / RECORDS).write_bytes(whole[:cut])
        with open_store(kept, "bbq", {"seed": (1, 2)}) as store:
            store.put("c", 3)
        assert records(kept) == {"a": [0.5, "cut \ud83d"], "c": 3}


def test_other_settings_and_other_studies_are_refused_by_name(kept):
    with pytest.raises(InputError, match=r"seed was \[1, 2\] and is now 3"):
        records(kept, seed=3)
    with pytest.raises(InputError, match='study was "bbq" and is now "probes"'):
        records(kept, study="probes")
    assert len(records(kept)) == 2


def test_a_second_writer_is_refused(kept):
    with open_store(kept, "bbq", {"seed": (1, 2)}), pytest.raises(InputError, match="Another"):
        records(kept)


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(InputError, match="holds other files"):
        records(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_damage_and_newer_formats_are_named(kept):
    (kept / RECORDS).write_bytes(b'["a", 1]\n\0\0\n["b", 2]\n')
    with pytest.raises(InputError, match="line 2 is damaged"):
        records(kept)
    (kept / NAME).write_text(json.dumps(json.loads((kept / NAME).read_text()) | {"format": 2}))
    with pytest.raises(InputError, match="study format 2"):
        records(kept)
    (kept / NAME).write_text("[]")
    with pytest.raises(InputError, match="is damaged"):
        records(kept)
