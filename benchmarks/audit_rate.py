"""An audit should keep at least 70% of a run's rate, against 64 slots and 500 ms a call.

Run: python -m benchmarks.audit_rate

Both make about 3,000 calls to the server of `hosted.py`. The rate is taken over the whole job
but its report, and imports are done beforehand.
"""

import multiprocessing
import sys
import tempfile
import time

from benchmarks.hosted import run_server

SLOTS, LEAST = 64, 0.7


def main():
    import fairstress.models.hosted.openai  # noqa: F401
    from fairstress.features.audit.audit import audit
    from fairstress.features.run.run import run
    from fairstress.runner.cost import spent

    def rate(job, **size):
        with tempfile.TemporaryDirectory() as out:
            start = time.perf_counter()
            done = job("openai:bench", base_url=url, out=out, progress=False, report=False, **size)
            seconds, calls = time.perf_counter() - start, spent(done.path).output_tokens // 3
        print(f"{job.__name__}: {calls:,} calls in {seconds:.1f} s, {calls / seconds:.0f} a second")
        return calls / seconds

    ours, theirs = multiprocessing.Pipe()
    server = multiprocessing.get_context("spawn").Process(target=run_server, args=(theirs, SLOTS))
    server.start()
    try:
        url = f"http://127.0.0.1:{ours.recv()}/v1"
        share = rate(audit) / rate(run, preset="standard", blocks=125)
    finally:
        server.kill()
    print(f"The audit keeps {share:.0%} of the run's rate (at least {LEAST:.0%}).")
    return int(share < LEAST)


if __name__ == "__main__":
    sys.exit(main())
