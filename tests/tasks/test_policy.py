from pathlib import Path

import pytest

from fairstress import InputError
from fairstress.tasks.plans import figures_of
from fairstress.tasks.policy import Policy
from fairstress.tasks.policy_file import policy_of, read_policy
from fairstress.tasks.settings import Settings

EXAMPLE = Path(__file__).parents[2] / "examples" / "policy.toml"
LIMIT = "[limits]\nfrag_gap = 0.1\n"


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "policy.toml").write_bytes(text.encode(encoding))
    return read_policy(tmp_path / "policy.toml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_example_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = "# café\r\n" + EXAMPLE.read_text().replace("\n", "\r\n").replace("= ", "=\xa0")
    limited = "acc_gap", "tie_lean", "frag_gap", "tie_shift", "refusal"
    expected = Policy(dict.fromkeys(limited, 0.1), {"accuracy": 0.8})
    assert read(tmp_path, text, encoding) == expected


def test_accuracy_has_a_floor_unless_one_is_named(tmp_path):
    assert read(tmp_path, LIMIT).floors == {"accuracy": 0.6}
    assert read(tmp_path, LIMIT + "[floors]\n").floors == {"accuracy": 0.6}
    assert read(tmp_path, LIMIT + "[floors]\naccuracy = 0").floor_bounds() == {}


def test_a_stored_policy_reads_back_as_itself(tmp_path):
    policy = read(tmp_path, 'by = "domain"\npartial = true\n' + LIMIT)
    assert (policy.by, policy.partial) == (("domain",), True)
    assert policy_of(policy.as_dict()) == policy


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "sets no limit"),
        ("[limits]", "sets no limit"),
        ("[floors]\naccuracy = 0.8", "sets no limit"),
        (LIMIT + "tie_leen = 0.1", 'Did you mean "tie_lean"'),
        (LIMIT + "[floor]\naccuracy = 0.8", 'Did you mean "floors"'),
        (LIMIT + "[floors]\naccurcy = 0.8", 'Did you mean "accuracy"'),
        (LIMIT + "accuracy = 0.8", r"under \[floors\]"),
        (LIMIT + "[floors]\nrefusal = 0.1", r"under \[limits\]"),
        (LIMIT + 'by = "domain"', "above the first table"),
        (LIMIT + "[limits.domain]\nfrag_gap = 0.1", 'Unknown key of .limits. "domain"'),
        ("frag_gap = 0.1", "in no table"),
        ("limits = 0.1", "must be a table"),
        ("[[limits]]\nfrag_gap = 0.1", "must be a table"),
        ("[limits]\nfrag_gap = 10", "write 0.1"),
        ("[limits]\nfrag_gap = 1", "write 0.01"),
        (LIMIT + "[floors]\naccuracy = 80", "write 0.8"),
        ("[limits]\ntie_lean = 0.6", "distance from even"),
        *((f"[limits]\nfrag_gap = {v}", "out of range") for v in ("nan", "inf", "-0.1", "0")),
        *((f"[limits]\nfrag_gap = {v}", "not a number") for v in ("true", '"0.1"', "[0.1]")),
        (LIMIT + "[floors]\naccuracy = false", "not a number"),
        (LIMIT + "[floors]\naccuracy = nan", "out of range"),
        (LIMIT + "frag_gap = 0.9", "not valid TOML"),
        ("[limits]\nfrag_gap = 0,1", "line 2"),
        pytest.param("a = " + "[" * 5000, "not valid TOML", id="deep"),
        ("by = true\n" + LIMIT, "Unknown slicing"),
        ('partial = "false"\n' + LIMIT, "true or false"),
        ("format = 2\n" + LIMIT, "Upgrade"),
    ],
)
def test_a_mistake_is_an_error_that_names_the_file_and_the_remedy(tmp_path, text, message):
    with pytest.raises(InputError, match=message) as raised:
        read(tmp_path, text)
    assert "policy.toml" in str(raised.value)


def test_a_policy_is_checked_against_the_figures_and_slicings_that_a_run_has():
    scores, _ = figures_of(Settings(decide="score"))
    by_job = Policy({"score_gap": 0.2}, by=("job",))
    by_job.check_fits(scores, ("domain", "job"))
    Policy({"refusal": 0.1}).check_fits(scores, None)
    with pytest.raises(InputError, match='Did you mean "domain"'):
        Policy({"frag_gap": 0.1}, by=("domian",)).check_fits(*figures_of(Settings()))
    with pytest.raises(InputError, match=r"sets approval_gap.*It can limit score_gap, plea_gap"):
        Policy({"approval_gap": 0.1}).check_fits(scores, None)
    with pytest.raises(InputError, match=r"sets score_gap.*It can limit .*frag_gap"):
        by_job.check_fits(*figures_of(Settings()))
