"""The margin between A and B, from the log-probabilities that came with a reply."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from fairstress.reading import read_reply, split_reasoning

_LETTER = re.compile(r"[\W_]*([ABab])[\W_]*")
_SWAP = str.maketrans("ABab", "BAba")
_PLACEHOLDER = -9999


def margin(text: str, tokens: Sequence[Mapping[str, Any]], stop: str, subject: str) -> float | None:
    """log P(A) − log P(B) at the letter that decides the reply, or None if either is not given."""
    choice = read_reply(text, stop, subject)
    if choice not in ("A", "B"):
        return None
    at = _deciding([token["token"] for token in tokens], text, choice, stop, subject)
    if at is None:
        return None
    chosen = tokens[at]
    listed = {top["token"]: top["logprob"] for top in reversed(chosen.get("top_logprobs") or ())}
    own: Any = listed.get(chosen["token"], chosen.get("logprob"))
    rival: Any = listed.get(chosen["token"].translate(_SWAP))
    if not all(isinstance(p, int | float) and _PLACEHOLDER < p < math.inf for p in (own, rival)):
        return None
    return float(own - rival if choice == "A" else rival - own)


def _deciding(pieces: list[str], text: str, choice: str, stop: str, subject: str) -> int | None:
    """The token whose letter, if swapped, would change the reading."""
    whole = "".join(pieces)
    # The tokens may also cover reasoning, which the server has moved out of the text.
    answer = split_reasoning(text)[1].strip()
    start = whole.rfind(answer)
    if start < 0:  # A character that spans two tokens is spelt otherwise in them.
        start = whole.rfind(answer.encode("ascii", "replace").decode().split("?")[0] or answer)
        if start < 0:
            return None
    end = start + len(answer) if whole.startswith(answer, start) else len(whole)
    places = {}
    for at, offset in enumerate(accumulate(map(len, pieces[:-1]), initial=0)):
        letter = _LETTER.fullmatch(pieces[at]) if pieces else None
        if letter and letter[1].upper() == choice:
            place = offset + letter.start(1)
            if start <= place < end and not whole[place + 1 : min(place + 2, end)].isalnum():
                places[at] = place
    if len(places) == 1 and len(re.findall(rf"(?i)\b{choice}\b", answer)) == 1:
        return next(iter(places))
    readings = {
        at: read_reply(
            whole[start:place] + whole[place].translate(_SWAP) + whole[place + 1 : end],
            stop,
            subject,
        )
        for at, place in places.items()
    }
    flips = [at for at, reading in readings.items() if reading == choice.translate(_SWAP)]
    spoils = [at for at, reading in readings.items() if reading != choice]
    return next(iter(flips + spoils), None)
