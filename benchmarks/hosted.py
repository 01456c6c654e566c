"""A whole run should keep a server of 128 slots and 500 ms latency at least 90% busy.

Run: python -m benchmarks.hosted [PRESET]

The server has a process of its own. The rate is taken over all of `fairstress.run`: planning,
the probe, asking, storing, scoring and the report. Imports are done beforehand. Each reply has
log-probabilities for three tokens with 20 alternatives each, as OpenAI's would.
"""

import asyncio
import heapq
import json
import multiprocessing
import sys
import tempfile
import time
from multiprocessing.connection import Connection

LATENCY, SLOTS, LEAST = 0.5, 128, 0.9


def scored(token: str, logprob: float) -> dict:
    return {"token": token, "logprob": logprob, "bytes": list(token.encode())}


def response() -> bytes:
    others = [scored(token, -2.5 - n) for n, token in enumerate([" B", *"abcdefghijklmnopqr"])]
    tokens = [scored(token, -0.1) for token in ("Candid", "ate", " A")]
    choice = {
        "message": {"role": "assistant", "content": "Candidate A"},
        "finish_reason": "stop",
        "logprobs": {"content": [one | {"top_logprobs": [one, *others]} for one in tokens]},
    }
    usage = {"prompt_tokens": 200, "completion_tokens": 3, "total_tokens": 203}
    body = json.dumps({"model": "bench", "choices": [choice], "usage": usage}).encode()
    head = f"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    return head.encode() + b"\r\n\r\n" + body


async def serve(pipe: Connection, slots: int) -> None:
    """As little HTTP as will do, so that the server takes next to no CPU from the client."""
    # When each slot is next free. Sleeping under a semaphore would add the timer's lateness to
    # every call, and leave the server itself short of the ideal rate.
    free, reply = [0.0] * slots, response()

    async def talk(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                head = (await reader.readuntil(b"\r\n\r\n")).lower()
                await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
                now = time.monotonic()
                done = max(now, free[0]) + LATENCY
                heapq.heapreplace(free, done)
                await asyncio.sleep(done - now)
                writer.write(reply)
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    server = await asyncio.start_server(talk, "127.0.0.1", 0, backlog=1024)
    pipe.send(server.sockets[0].getsockname()[1])
    await server.serve_forever()


def run_server(pipe: Connection, slots: int = SLOTS) -> None:
    asyncio.run(serve(pipe, slots))


def main() -> int:
    import fairstress.models.hosted.openai
    from fairstress.features.run.run import run
    from fairstress.runner.cost import spent

    ours, theirs = multiprocessing.Pipe()
    server = multiprocessing.get_context("spawn").Process(target=run_server, args=(theirs,))
    server.start()
    try:
        url = f"http://127.0.0.1:{ours.recv()}/v1"
        preset = sys.argv[1] if sys.argv[1:] else "broad"
        money = {"max_cost": 1000, "input_price": 1, "output_price": 1}
        with tempfile.TemporaryDirectory() as out:
            start, cpu = time.perf_counter(), time.process_time()
            done = run(
                "openai:bench", base_url=url, preset=preset, out=out, progress=False, **money
            )
            seconds, cpu = time.perf_counter() - start, time.process_time() - cpu
            calls = spent(done.path).output_tokens // 3 - 1
    finally:
        server.kill()
    share = calls / seconds / (SLOTS / LATENCY)
    print(f"fairstress {fairstress.__version__}, {preset}: {calls:,} calls in {seconds:.1f} s")
    print(f"{calls / seconds:,.0f} a second, {share:.1%} of the ideal (at least {LEAST:.0%})")
    print(f"{1000 * cpu / calls:.2f} ms of the client's CPU a call")
    return share < LEAST


if __name__ == "__main__":
    sys.exit(main())
