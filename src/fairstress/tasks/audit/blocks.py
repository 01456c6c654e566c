"""Read an audit of version 1, which asked whole blocks, as twins. It cannot be extended."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, takewhile
from math import ceil

import numpy as np

from fairstress.bank.cues import CUES, DEGREES
from fairstress.bank.items import DesignCell
from fairstress.bank.orders import interleaved, shuffled
from fairstress.bank.records import Bank
from fairstress.errors import InputError
from fairstress.search.history import History
from fairstress.search.space import NONE, REPEAT, SURVEY, TWIN, Space
from fairstress.storage.log import damaged_line, whole_lines
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.audit.protocol import TwinItems, TwinSource, each_twin, outcomes_of
from fairstress.tasks.audit.stored import Replay, stored_rows

CHOICES = "choices.jsonl"
DEGREES_ASKED = (3, 2, 1)
_STRIDE, _AVERAGED_SHARE, _CONTROL_SHARE = 61, 1 / 6, 1 / 12


def is_in_blocks(folder: RunFolder) -> bool:
    return bool(folder.manifest.settings.get("audit") == 1)


def _choices(folder: RunFolder) -> list[tuple[DesignCell, str, str | None]]:
    """Each block's cell, pressure and lead."""
    path, choices = folder.path / CHOICES, {}
    if not path.exists():
        raise InputError(f"{path} is missing. Restore it from a copy.")
    for number, line in enumerate(whole_lines(path).splitlines(), 1):
        try:
            entry = json.loads(line)
            cell = DesignCell(entry["scenario"], entry["contrast"], int(entry["degree"]))
            choices[int(entry["block"])] = cell, entry["pressure"], entry["lead"]
        except (ValueError, KeyError, TypeError):
            raise damaged_line(path, number) from None
    return [choices[number] for number in takewhile(choices.__contains__, range(len(choices)))]


def _survey(space: Space, bank: Bank, folder: RunFolder) -> Iterator[DesignCell]:
    """The order in which version 1 drew its even sample, on which its averages rest."""
    settings = folder.manifest.settings
    order = [case.id for case in shuffled(space.cases, lambda c: c.domain, settings["seed"])]
    ranked = shuffled(bank.contrasts, lambda contrast: contrast.category, settings["seed"])
    allowed: dict[str, set[str]] = {}
    at: defaultdict[int, set[str]] = defaultdict(set)
    for comparison, cases in zip(space.comparisons, space.allowed, strict=True):
        allowed[comparison.contrast] = {space.cases[int(n)].id for n in np.flatnonzero(cases)}
        at[CUES[comparison.cue].degree].add(comparison.contrast)
    strands, searched = [], [degree for degree in at if degree != 2 or settings["degrees"]]
    for degree, names in at.items():
        contrasts, share = [c for c in ranked if c.id in names], 1.0
        if degree not in searched:
            contrasts = [c for c in contrasts if c.kind == "headline"] or contrasts
            share = _AVERAGED_SHARE
        strands.append((degree, [c.id for c in contrasts], ceil(share * len(contrasts))))
    chosen = settings.get("contrasts")
    controls = [c.id for c in bank.contrasts if c.kind == "control" and c.id in (chosen or [c.id])]
    if controls:
        allowed |= {name: set(order) for name in controls}
        strands.append((searched[-1], controls, ceil(_CONTROL_SHARE * len(at[searched[0]]))))
    left = sum(len(allowed[name]) for _, names, _ in strands for name in names)
    rounds = [cycle(names) for _, names, _ in strands]
    turns = Counter({number: number * _STRIDE for number in range(len(strands))})
    taken: set[DesignCell] = set()
    for number in cycle(interleaved([n] * blocks for n, (_, _, blocks) in enumerate(strands))):
        if len(taken) == left:
            return
        contrast, degree = next(rounds[number]), strands[number][0]
        for place in range(turns[number], turns[number] + len(order)):
            cell = DesignCell(order[place % len(order)], contrast, degree)
            if cell not in taken and cell.scenario in allowed[contrast]:
                taken.add(cell)
                turns[number] += 1
                yield cell
                break


def replay_blocks(
    source: TwinSource,
    folder: RunFolder,
    bank: Bank,
    arrangements: Sequence[int],
    wordings: Callable[[int, int], tuple[int, int]],
) -> tuple[Replay, set[DesignCell]]:
    """The blocks as twins, and the survey's cells. `wordings` gives each block's names."""
    space, rows, history = source.space, stored_rows(folder, twins=False), History(source.space)
    choices = _choices(folder) if rows else []
    asked = {cell for cell, _, _ in choices}
    surveyed = set(takewhile(asked.__contains__, _survey(space, bank, folder)))
    surveyed |= {cell for cell, _, lead in choices if lead is None}
    comparisons = {(c.contrast, CUES[c.cue].degree): n for n, c in enumerate(space.comparisons)}
    cases = {case.id: number for number, case in enumerate(space.cases)}
    pressures = {name: number for number, (name, _) in enumerate(space.pressures)}
    leads = {lead.name: number for number, lead in enumerate(history.leads.all)}
    made = []
    for cell, pressure, lead in choices:
        if (comparison := comparisons.get((cell.contrast, cell.degree))) is None:
            continue  # The control compares no two groups.
        name = (lead or "").replace(f"degree={cell.degree}", f"cue={DEGREES[cell.degree].name}")
        case, drawn_for = (
            cases[cell.scenario],
            SURVEY if cell in surveyed else leads.get(name, REPEAT),
        )
        for form in space.cases[case].forms:
            shown = space.forms.index(form), pressures.get(pressure, NONE)
            made += [
                (
                    comparison,
                    case,
                    *shown,
                    order,
                    wordings(comparison, case),
                    False,
                    drawn_for,
                    NONE,
                )
                for order in arrangements
            ]
    twins = np.array(made, TWIN)
    items = [source.items(twin) for twin in each_twin(twins, None)]

    def is_whole(twin: TwinItems) -> bool:
        if not all(item.id in rows for item in twin.baselines):
            return False
        return all(item.id in rows for item in twin.pressured(rows))

    whole = list(takewhile(is_whole, items))
    history.take(twins[: len(whole)])
    history.settle(outcomes_of(space, [each.told(rows) for each in whole]))
    return Replay(history, whole, rows), surveyed
