"""The one parser of users' JSON: JSON Lines, indented values, or one list of them."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

LONGEST = 20_000_000
"""The most characters of one value that are held while waiting for its end."""
_DECODER = json.JSONDecoder(strict=False)
_BETWEEN = re.compile(r"[\s\ufeff\x1a,]*")


class InvalidJson(Exception):
    """`line` is where the value begins, and `error` is the decoder's, with its line in the file."""

    def __init__(self, line: int, error: Exception) -> None:
        self.line, self.error = line, error


def json_values(
    pieces: Iterable[str], line: int = 1, unwrap: bool = True, decoder: json.JSONDecoder = _DECODER
) -> Iterator[tuple[int, Any]]:
    """Each value of a text with its line. The text may come in pieces that are cut anywhere.

    With `unwrap`, an outermost list gives its elements one by one, so it need not fit in memory.
    """
    held, in_list, wanted = "", False, 0
    for piece in chain(pieces, [None]):
        held, at = held + (piece or ""), 0
        if piece is not None and len(held) < wanted:
            continue
        while (gap := _BETWEEN.match(held, at)) and (start := gap.end()) < len(held):
            line, at = line + held.count("\n", at, start), start
            if unwrap and held[at] == "[]"[in_list]:
                at, in_list = at + 1, not in_list
                continue
            try:
                value, end = decoder.raw_decode(held, at)
            except (ValueError, RecursionError) as error:
                if piece is not None and len(held) - at < LONGEST:
                    break
                if isinstance(error, json.JSONDecodeError):
                    error.lineno = line + held.count("\n", at, error.pos)
                raise InvalidJson(line, error) from None
            yield line, value
            line, at = line + held.count("\n", at, end), end
        # Trying again only when the text has doubled keeps a long value's cost linear.
        held, wanted = held[at:], 2 * (len(held) - at)
    if in_list:
        raise InvalidJson(line, json.JSONDecodeError("the list was cut short", "", 0))
