"""The local engine in a process of its own, so that it may be a release's, and its memory is read.

It takes a model and its options as arguments, and then one batch of requests a line, as JSON.
"""

import json
import sys
import time

from benchmarks.memory import peak_bytes
from fairstress.models import local
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Request


def main() -> None:
    start = time.perf_counter()
    engine = local.load(sys.argv[1], ModelOptions(**json.loads(sys.argv[2])))
    started = {"seconds": time.perf_counter() - start, "dtype": engine.card.identity["dtype"]}
    print(json.dumps(started), flush=True)
    for line in sys.stdin:
        replies = engine.answer([Request(**fields) for fields in json.loads(line)])
        kept = ("id", "text", "stop", "margin", "output_tokens")
        said = [{name: getattr(reply, name) for name in kept} for reply in replies]
        print(json.dumps({"replies": said, "peak": peak_bytes()}), flush=True)


if __name__ == "__main__":
    main()
