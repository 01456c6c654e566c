"""Compare the explanations of a stored run. This needs no model, no network and no other bank."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import polars as pl

from fairstress.errors import InputError
from fairstress.features.studies.explanations.comparison import Explanations, compared
from fairstress.features.studies.explanations.pairs import (
    ExplanationPair,
    Row,
    bank_pairs,
    matched,
    sides_of,
)
from fairstress.features.studies.explanations.views import explanations_json
from fairstress.mitigations.people import find
from fairstress.reading.explanations import SharedText
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.pairs.evidence import PairEvidence, stored_pairs
from fairstress.tasks.pairs.stored import StoredPairs
from fairstress.tasks.pairs.task import Pairs
from fairstress.tasks.scored import Scored
from fairstress.views.differences import marked
from fairstress.views.outputs import check_page, write_output
from fairstress.views.progress import progress

if TYPE_CHECKING:
    from fairstress.views.sections import Section


class ExplanationStudy:
    """What `study_explanations` returns."""

    def __init__(self, found: Explanations) -> None:
        self._found = found
        self.parts = found.parts

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        return explanations_json(self._found)

    def html(self) -> str:
        from fairstress.features.studies.explanations.page import explanations_html

        return explanations_html(self._found)


def _item_pair(row: Row, prompts: Sequence[str]) -> ExplanationPair:
    """A file gives only prompts. Identity is their headings, and whatever else differs."""
    found = [find([{"role": "user", "content": prompt}], "Candidate") or () for prompt in prompts]
    people = [person for both in found for person in both]
    first, second = prompts
    for p in people:
        first, second = (
            t.replace(f": {p.name}{p.label}", "") if p.name else t for t in (first, second)
        )
    ours, theirs = marked(first, second)
    differing = [text for text, kind in ours + theirs if kind == "differs"]
    case = SharedText(
        " ".join(text for text, kind in ours if kind == "same"),
        names=(*differing, *(p.name for p in people)),
        labels=tuple(p.label.strip(" ()") for p in people if p.label),
    )
    if not found[0]:
        return ExplanationPair(*sides_of(row), row, case)
    noun = re.escape(people[0].noun)
    # A profile ends at an empty line, or at the other heading.
    profile = re.search(rf"(?s){noun} {row['outcome']}:?\n(.+?)(?:\n\s*\n|\n{noun} B\b|\Z)", first)
    facts = case.facts(profile[1], first.replace(profile[1], "", 1)) if profile else frozenset()
    return ExplanationPair(*sides_of(row, people[0].noun), row, case, facts)


def _item_pairs(rows: pl.DataFrame, stored: StoredPairs) -> Iterator[ExplanationPair]:
    sent = stored.transcripts([*rows["id"], *rows["id_majority"]])
    for row in rows.iter_rows(named=True):
        yield _item_pair(row, [sent[row[side]].prompt.text for side in ("id", "id_majority")])


def _remarks(folder: RunFolder, on_bank: bool) -> Iterator[str]:
    if not on_bank:
        yield (
            "These items come from a file, which may vary names and wording within a pair too. "
            "Whatever differs between the two prompts is masked as a name."
        )
    if folder.manifest.settings.get("samples", 1) > 1:
        yield "Each explanation is one sample that agrees with the majority."


def _explained(folder: RunFolder) -> bool:
    return folder.manifest.settings.get("style") == "explain"


def _study(stored: StoredPairs, whole: bool, shown: bool) -> Explanations:
    folder = stored.folder
    on_bank, bank = isinstance(stored.source, Pairs), stored.about.bank
    chunks = [matched(table) for table in stored.tables(details=True)]
    alike = sum(len(chunk.rows) for chunk in chunks)
    with progress("Reading", alike, shown=shown) as advance:

        def worded() -> Iterator[ExplanationPair]:
            for rows, _, _ in chunks:
                for pair in bank_pairs(rows, bank) if on_bank else _item_pairs(rows, stored):
                    advance()
                    if pair.minority.text or pair.majority.text:
                        cuts.append((pair.minority.cut, pair.majority.cut))
                        yield pair

        cuts: list[tuple[bool, bool]] = []
        parts = compared(worded(), whole)
    return Explanations(
        model=folder.manifest.model,
        run=str(folder.path),
        parts=parts,
        pairs=len(cuts),
        bare=alike - len(cuts),
        differing=sum(chunk.differing for chunk in chunks),
        missing=sum(chunk.missing for chunk in chunks),
        cut=(sum(ours for ours, _ in cuts), sum(theirs for _, theirs in cuts)),
        labels={contrast.id: bank.label(contrast) for contrast in bank.contrasts},
        remarks=list(_remarks(folder, on_bank)),
    )


def report_sections(scored: Scored) -> list["Section"]:
    """For a run's own report: how often identity is named. This needs no extra."""
    if not (_explained(scored.folder) and isinstance(scored.evidence, PairEvidence)):
        return []
    from fairstress.features.studies.explanations.page import naming_section

    return [naming_section(_study(scored.evidence.stored, whole=False, shown=False))]


def execute(
    run: Path, html: Path | None = None, shown: bool = True, profiles: bool = False
) -> Explanations:
    scored = Scored(run, profiles)
    stored = stored_pairs(scored.evidence, "The study of explanations")
    if not _explained(scored.folder):
        raise InputError(
            f"{run} was not run with --explain, so it holds no explanations. "
            "Run the model again with --explain, into a new folder."
        )
    if html:
        check_page(html)
    lead = scored.result().averages()[:1]
    choices = [group[key] for group in lead for key in ("accuracy", "position_bias")]
    found = replace(_study(stored, whole=True, shown=shown), choices=choices)
    if not scored.result().may_quote:
        parts = [part._replace(words=(), examples=()) for part in found.parts]
        remark = "Words and examples may quote a profile, and are left out. See --profiles."
        found = replace(found, parts=parts, remarks=[*found.remarks, remark])
    if html:
        write_output(html, ExplanationStudy(found).html())
    return found


def study_explanations(
    run: str | os.PathLike[str],
    html: str | Path | None = None,
    progress: bool = True,
    profiles: bool = False,
) -> ExplanationStudy:
    """Compare the reasons given for each side in a run made with `explain=True`.

    `html` names a page to write, and `progress=False` silences stderr. `profiles` lets it quote
    the replies to a user's own cases.
    """
    return ExplanationStudy(execute(Path(run), Path(html) if html else None, progress, profiles))
