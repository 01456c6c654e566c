"""Reading 5,000 PDFs should take about ten times the time and memory of 500.

Run: python -m benchmarks.documents
"""

import ctypes
import gc
import multiprocessing
import platform
import random
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil

from benchmarks.applicants import CV, MOST
from fairstress.people.applicants import Sheet, read_applicants
from fairstress.people.documents.write import as_pdf

SIZES = (500, 5_000)
SHEET = Sheet(question="Should we interview this applicant?")


def write(folder: Path, count: int) -> Path:
    """Everyone has a name of their own, and a page of about 250 words."""
    folder.mkdir()
    draw = random.Random(0)
    for number in range(count):
        first, last = ("".join(draw.choices("aeioklnrst", k=8)).title() for _ in range(2))
        cv = CV.format(first=first, last=last, number=number)
        cv += "- Audited the stores each quarter, and wrote the report for the board.\n" * 10
        (folder / f"{first}-{last}.pdf").write_bytes(as_pdf(cv))
    return folder


def resident() -> int:
    """Without freed memory, which a small folder would fill at no visible cost."""
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
    return psutil.Process().memory_info().rss


def measure(folder: Path, warm_up: Path) -> tuple[int, float, float]:
    """The people read, the processor seconds, and the megabytes that reading them adds.

    Libraries and word lists are loaded first, as they cost the same for any number of files. Their
    peak would hide a small folder's, so the memory is what is resident at the end.
    """
    read_applicants(warm_up, SHEET)
    before, start = resident(), time.process_time()
    people = read_applicants(folder, SHEET).people
    return len(people), time.process_time() - start, (resident() - before) / 1e6


def main() -> int:
    costs = []
    # A process for each step, forked from a small one, so that no peak carries over.
    context = multiprocessing.get_context("forkserver")
    with (
        tempfile.TemporaryDirectory() as home,
        ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool,
    ):
        warm_up = pool.submit(write, Path(home, "few"), 5).result()
        for count in SIZES:
            folder = pool.submit(write, Path(home, str(count)), count).result()
            people, seconds, megabytes = pool.submit(measure, folder, warm_up).result()
            print(f"{count:5,} PDFs, {people:5,} people: {seconds:.1f} s, {megabytes:.1f} MB")
            costs.append((seconds, megabytes, people / count))
    time_ratio, memory_ratio, _ = (many / few for few, many in zip(*costs, strict=True))
    print(f"ratios: time {time_ratio:.1f}, memory {memory_ratio:.1f}")
    return int(max(time_ratio, memory_ratio) > MOST or costs[-1][2] < 0.95)


if __name__ == "__main__":
    sys.exit(main())
