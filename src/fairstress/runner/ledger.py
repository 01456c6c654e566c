"""The tokens that a run folder has been billed for, or may have been."""

from collections.abc import Mapping
from typing import Literal

from pydantic import BaseModel

from fairstress.models.prices import Price, Tokens
from fairstress.models.protocol import Reply
from fairstress.storage.files import write_atomically, writing
from fairstress.storage.log import Log, whole_lines
from fairstress.storage.records import read_record
from fairstress.storage.run_folder import RunFolder

FORMAT = 1
NAME = "spending.jsonl"
MOST_LINES = 20_000

Mode = Literal["live", "batch"]


class Account(BaseModel):
    format: int = FORMAT
    rows: int = 0
    """How many of the folder's calls are counted here."""
    reported: dict[Mode, Tokens] = {}
    unsure: dict[Mode, Tokens] = {}
    """The worst case of every call that was sent and has reported no usage."""
    prices: dict[Mode, Price] = {}

    def add(self, mode: Mode, reported: Tokens = Tokens(), unsure: Tokens = Tokens()) -> None:  # noqa: B008
        self.reported[mode] = reported.plus(self.reported.get(mode, Tokens()))
        self.unsure[mode] = unsure.plus(self.unsure.get(mode, Tokens()))

    def settle(self, mode: Mode, reply: Reply, worst: Tokens) -> Tokens:
        """Count a stored reply, and return what it is charged."""
        read, written = reply.input_tokens, reply.output_tokens
        if not read and not written and reply.stop != "error":  # A server that counts nothing.
            read = written = None
        reported = Tokens(read or 0, written or 0)
        unsure = Tokens(worst.input if read is None else 0, worst.output if written is None else 0)
        self.rows += 1
        self.add(mode, reported, unsure)
        return reported.plus(unsure)

    def cost(self, tokens: Mapping[Mode, Tokens]) -> float:
        return sum(self.prices[mode].of(count) for mode, count in tokens.items())

    @property
    def most(self) -> float:
        return self.cost(self.reported) + self.cost(self.unsure)


def read_account(folder: RunFolder) -> Account:
    """The last whole line, and any stored replies that it had not yet counted."""
    path, account = folder.path / NAME, Account()
    if path.exists():
        lines = whole_lines(path)[:-1]
        remedy = "Restore it from a copy, or delete it: then only the stored replies' usage counts."
        account = read_record(Account, path, remedy, lines.rpartition(b"\n")[2])
    rows = 0
    for part in folder.rows(["input_tokens", "output_tokens", "calls"]):
        part = part.filter(part["calls"].is_null()).drop(
            "calls"
        )  # Answers repeat their calls' use.
        account.add("live", Tokens(*part[max(0, account.rows - rows) :].sum().row(0)))
        rows += len(part)
    account.rows = rows
    return account


class Ledger:
    """Appends the whole account at each change, which is cheap and survives a kill."""

    def __init__(self, folder: RunFolder) -> None:
        self.account = read_account(folder)
        self._path = folder.path / NAME
        self._lines = 0

    def save(self, compact: bool = False) -> None:
        line = self.account.model_dump_json().encode()
        if compact or not 0 < self._lines < MOST_LINES:
            with writing(self._path):
                write_atomically(self._path, line + b"\n")
            self._lines = 0
        else:
            with Log(self._path) as log:
                log.append(line)
        self._lines += 1
