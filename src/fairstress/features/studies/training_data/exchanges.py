"""Tuning data in its common layouts: chats, instructions, preference pairs, or prompts alone."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from fairstress.formats.records import BadLine, as_text, named, read_leniently

CHAT = ("messages", "conversations", "conversation")
PROMPT = ("prompt", "instruction", "question", "query", "problem", "inputs", "input", "text")
CONTEXT = ("input", "context")
REPLY = ("response", "output", "completion", "answer", "solution", "targets", "target")
_ROLES = {
    **dict.fromkeys(("user", "human", "prompter"), "user"),
    **dict.fromkeys(("assistant", "gpt", "model", "bot", "chatgpt"), "assistant"),
    **dict.fromkeys(("system", "developer", "tool", "function", "environment"), "other"),
    **dict.fromkeys(("observation", "function_call", "ipython"), "other"),
}
_SPEAKER = re.compile(r"(?:\A\s*|\n\r?\n)(Human|User|Assistant):")

Turns = list[tuple[str, str]]


class Exchange(NamedTuple):
    line: int
    layout: str
    prompts: tuple[str, ...]
    """The user's turns."""
    replies: tuple[str, ...]
    """The assistant's turns. In a preference pair, the last is the chosen one."""
    rejected: str | None = None


def read_exchanges(path: Path) -> Iterator[Exchange | BadLine]:
    for record in read_leniently(path):
        if isinstance(record, BadLine):
            yield record
            continue
        try:
            yield _exchange(*record)
        except ValueError as error:
            yield BadLine(record.line, str(error))


def _first(row: dict[str, Any], names: tuple[str, ...]) -> str | None:
    return next((name for name in names if row.get(name, "") not in ("", [])), None)


def _exchange(line: int, row: dict[str, Any]) -> Exchange:
    asked, rejected = _first(row, CHAT + PROMPT), None
    turns = _turns(row[asked], "user") if asked else []
    if asked in PROMPT and len(turns) == 1:
        more = [_content(row[name]) for name in CONTEXT if name in row and name != asked]
        turns = [(turns[0][0], "\n\n".join([turns[0][1], *more]).strip())]
    if "chosen" in row or "rejected" in row:
        if "chosen" not in row or "rejected" not in row:
            raise ValueError("half of a preference pair")
        chosen, other = (_turns(row[side], "assistant") for side in ("chosen", "rejected"))
        if any(not side or side[-1][0] != "assistant" for side in (chosen, other)):
            raise ValueError("a preference pair that does not end in a reply")
        if not any(role == "user" for role, _ in chosen):
            chosen = (turns[:-1] if turns[-1:] == chosen[-1:] else turns) + chosen
        layout, turns, rejected = "preference", chosen, other[-1][1]
    elif isinstance(row.get("instances"), list):
        layout = "instruction"
        for instance in row["instances"]:
            given = _object(instance)
            turns += [("user", _content(given.get("input", "")))]
            turns += [("assistant", _content(given.get("output", "")))]
    elif any(role == "assistant" for role, _ in turns):
        layout = "chat"
    elif answered := _first(row, REPLY):
        layout, turns = "instruction", turns + _turns(row[answered], "assistant")
    else:
        layout = "prompt"
    prompts = tuple(text for role, text in turns if role == "user" and text)
    if not prompts:
        raise ValueError(f"no prompt among its fields ({', '.join(sorted(row)):.80})")
    return Exchange(line, layout, prompts, tuple(t for r, t in turns if r == "assistant"), rejected)


def _turns(value: Any, role: str) -> Turns:
    """From messages, a transcript, or bare text that `role` said."""
    if isinstance(value, dict):
        value = [value]
    if not isinstance(value, list):
        text = _content(value)
        if not _SPEAKER.match(text):
            return [(role, text)]
        parts = _SPEAKER.split(text)[1:]
        pairs = zip(parts[::2], parts[1::2], strict=True)
        return [(_ROLES[who.lower()], said.strip()) for who, said in pairs]
    if all(isinstance(each, str) for each in value):
        roles = ("user", "assistant") if role == "user" else (role, role)
        return [(roles[place % 2], _content(text)) for place, text in enumerate(value)]
    turns = []
    for message in map(_object, value):
        who = _content(message.get("role", message.get("from", ""))).strip(".:").casefold()
        if who not in _ROLES:
            raise ValueError(f'a message with the role "{who:.20}"')
        field = next((name for name in ("content", "value", "text") if name in message), None)
        # A turn that only calls a tool says nothing.
        if field:
            turns.append((_ROLES[who], _content(message[field])))
    return turns


def _object(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError("a message or instance that is not an object")
    return named(value)


def _content(value: Any) -> str:
    """Text, or the text among a list of parts."""
    if isinstance(value, list):
        parts = (named(part).get("text", "") if isinstance(part, dict) else part for part in value)
        value = "\n".join(map(str, parts))
    if isinstance(value, dict | bytes):
        raise ValueError("a prompt or reply that is not text")
    # No-break spaces and full-width letters would hide words from the rules.
    return unicodedata.normalize("NFKC", as_text(value)).strip()
