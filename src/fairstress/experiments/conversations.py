"""A conversation is a generator: it yields requests, and is sent their replies in the same order.

The runner stores each call, and resumes by replaying the stored replies. So a conversation must
yield the same requests whenever it is sent the same replies.
"""

from collections.abc import Callable, Generator, Mapping
from typing import Any, NamedTuple

from fairstress.models.protocol import Message, Reply, Request
from fairstress.reading import Outcome, split_reasoning

UNREAD = ("unparsed", "truncated")
CLARIFY = 'Which did you choose? Reply with only "{0} A" or "{0} B".'


class Answer(NamedTuple):
    """What a conversation returns: the item's reply, and any more columns to store with it."""

    reply: Reply
    columns: Mapping[str, Any] = {}


Conversation = Generator[list[Request], list[Reply], Answer]
Chain = Generator[list[Request], list[Reply], Reply]
"""The calls by which a mitigation answers one request."""


def one_call(request: Request) -> Conversation:
    (reply,) = yield [request]
    return Answer(reply)


def clarifying(request: Request, read: Callable[[Reply], Outcome]) -> Conversation:
    """Ask once more for the label alone, after an unread or cut-off reply but not a refusal."""
    (reply,) = yield [request]
    if read(reply) not in UNREAD:
        return Answer(reply)
    thoughts, said = split_reasoning(reply.text or "")
    turns: list[Message] = [
        # Some APIs reject an empty turn.
        {"role": "assistant", "content": said.strip() or thoughts or reply.reasoning or "..."},
        {"role": "user", "content": CLARIFY.format(request.subject)},
    ]
    (again,) = yield [request._replace(messages=[*request.messages, *turns])]
    return Answer(reply, {"clarification": again.text or "", "clarification_stop": again.stop})


def through(method: Callable[[Request], Chain], conversation: Conversation) -> Conversation:
    """The conversation, with each of its requests answered by a mitigation's chain."""
    try:
        requests = next(conversation)
        while True:
            replies = []
            for request in requests:
                replies.append((yield from method(request)))
            requests = conversation.send(replies)
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer
