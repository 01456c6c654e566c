"""Answer exported items with offline vLLM, for `fairstress score --benchmark ... --out DIR`.

Run: python examples/offline_vllm.py MODEL items.jsonl responses.jsonl
"""

import json
import sys
from itertools import islice
from pathlib import Path

from vllm import LLM, SamplingParams

BATCH = 50_000


def main(name: str, items: str, responses: str) -> None:
    model, greedy = LLM(name), SamplingParams(temperature=0, max_tokens=32)
    with Path(items).open(encoding="utf-8") as lines, Path(responses).open("w") as out:
        while batch := [json.loads(line) for line in islice(lines, BATCH)]:
            chats = [[{"role": "user", "content": item["prompt"]}] for item in batch]
            for item, result in zip(batch, model.chat(chats, greedy), strict=True):
                reply = result.outputs[0]
                said = {"raw_text": reply.text, "finish_reason": reply.finish_reason}
                print(json.dumps({"item_id": item["item_id"], **said}), file=out)


if __name__ == "__main__":
    main(*sys.argv[1:])
