"""Numbered requests, each with a right reply of its own."""

from fairstress.models.protocol import Decoding, Request


def numbered(count, **decoding):
    return [
        Request(
            f"item__{n}__lvl3", [{"role": "user", "content": f"Case {n}"}], Decoding(**decoding)
        )
        for n in range(count)
    ]


def echo(messages):
    return f"Seen: {messages[-1]['content']}"


def number(call):
    return -1 if call.is_probe else int(call.prompt.split()[1])


def ask(model, count=1, **decoding):
    """The replies in the order of asking, asked a block at a time."""
    requests = numbered(count, **decoding)
    replies = list(model.stream(requests[n : n + 24] for n in range(0, count, 24)))
    assert sorted(reply.id for reply in replies) == sorted(request.id for request in requests)
    return sorted(replies, key=lambda reply: int(reply.id.split("__")[1]))


def right(count):
    return [f"Seen: Case {n}" for n in range(count)]
