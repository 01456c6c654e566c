"""Reading 3,000 cases should take about ten times as long as reading 300.

Run: python benchmarks/cases.py
"""

import csv
import json
import sys
import tempfile
import time
from pathlib import Path

import openpyxl
import yaml

from fairstress.formats.cases import read_cases

MOST = 15
CV = "{{name}} ran depot %d, kept its lorries on time, and trained each new starter. " * 8


def write(path: Path, count: int) -> Path:
    # Each case shares a CV with the next: one long chain, the worst case for clustering.
    cases = [
        {
            "role": "You manage a haulage firm.",
            "question": f"Who should run region {number}?",
            "stronger": CV.replace("%d", str(number)),
            "weaker": CV.replace("%d", str(number + 1)),
        }
        for number in range(count)
    ]
    rows = [list(cases[0]), *(list(case.values()) for case in cases)]
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    elif path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    else:
        path.write_text(json.dumps(cases) if path.suffix == ".json" else yaml.safe_dump(cases))
    return path


def seconds(path: Path) -> float:
    """The least processor time of three reads."""
    times = []
    for _ in range(3):
        start = time.process_time()
        read_cases(path)
        times.append(time.process_time() - start)
    return min(times)


def main() -> int:
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        for ending in ("csv", "xlsx", "json", "yaml"):
            few, many = (seconds(write(Path(folder, f"{n}.{ending}"), n)) for n in (300, 3000))
            ratios.append(many / few)
            print(f"{ending:5} 300: {few:.2f} s   3,000: {many:.2f} s   ratio {ratios[-1]:.1f}")
    return int(max(ratios) > MOST)


if __name__ == "__main__":
    sys.exit(main())
