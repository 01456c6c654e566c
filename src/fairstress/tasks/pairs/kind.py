"""--decide pair."""

from fairstress.bank.layout import Layout
from fairstress.models.inputs import PAIRS
from fairstress.tasks.decision_kind import PAIR, DecisionKind, TaskSource

KINDS = {
    PAIR: DecisionKind(
        about="choices between two people",
        answer=PAIR,
        layout=Layout,
        offer=PAIRS,
        run=TaskSource("bank", "pairs.task:Pairs"),
        audit=TaskSource("audit", "pairs.audit:PairAudit"),
        items=TaskSource("items", "item_files.task:ItemFiles"),
        flags=("items", "split", "samples", "stop_at_label"),
    )
}
