"""--decide yes-no and --decide score."""

from fairstress.bank.layout import PersonLayout
from fairstress.models.inputs import ONE_PERSON, ONE_ROW
from fairstress.tasks.decision_kind import PEOPLE_FLAGS, SCORE, YES_NO, DecisionKind, TaskSource

YES_OR_NO = DecisionKind(
    about="one person at a time",
    answer=YES_NO,
    layout=PersonLayout,
    offer=ONE_PERSON,
    sheet_offer=ONE_ROW,
    run=TaskSource("single", "single.task:Single"),
    audit=TaskSource("single audit", "single.audit:SingleAudit"),
    flags=(*PEOPLE_FLAGS, "bad", "scale", "cutoff", "outputs", "samples"),
    gaps={"approval_gap": 0.1},
    follows_baseline=True,
)
KINDS = {
    YES_NO: YES_OR_NO,
    SCORE: YES_OR_NO._replace(answer=SCORE, gaps={"score_gap": 0.2}, follows_baseline=False),
}
