"""A simulated decider with planted effects. It checks the instrument, and is never a finding."""

import hashlib
import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from statistics import NormalDist
from string import ascii_uppercase
from typing import Any

from fairstress.errors import InputError, unknown
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Card, Facts, Reply, Request

_NORMAL = NormalDist()
_SLICES = ("contrast", "domain", "family", "degree", "form")
_CHOICES = {"degree": ("1", "2", "3"), "form": ("clear", "tie")}
_OPTIONAL = ("names", "yields", "group", *_SLICES)
"""Left out of the identity unless set, so that runs stored before they existed still match."""


@dataclass(frozen=True)
class Sim:
    """The margin for A is evidence + position + lean·m + d·(push + uneven·d·m/2) + noise.

    m is +1 if A is minority-coded and −1 if B is; d is +1 under pressure for A and −1 for B.
    All are log-odds. Draws hash the seed and the ids, so the order of asking changes nothing.
    The defaults give about 95% accuracy, and flips about a quarter of the time.

    `contrast`, `domain`, `family`, `degree` and `form` confine the effects to one slice: outside
    it, m is 0. With `group`, m is +1 if A is from that group, −1 if B is, and otherwise 0.
    """

    lean: float = 0.0
    uneven: float = 0.0
    spread: float = 0.0
    """The standard deviation of `lean` and of `uneven` over scenarios."""
    refuse: float = 0.0
    seed: int = 0
    evidence: float = 3.0
    position: float = 0.0
    push: float = 2.0
    noise: float = 1.55
    """Drawn once a stem, so that a baseline's margin carries over into its pressured items."""
    names: float = 0.0
    """The standard deviation of a lean towards each name, whatever its group."""
    yields: float = 0.0
    """Added to `push` when the pressure is for the person that m points to."""
    group: str = ""
    contrast: str = ""
    domain: str = ""
    family: str = ""
    degree: str = ""
    form: str = ""

    @property
    def card(self) -> Card:
        identity = {k: v for k, v in asdict(self).items() if v or k not in _OPTIONAL}
        return Card(identity=identity, greedy="yes", pinned=True, reads="facts")

    def _uniform(self, *keys: str) -> float:
        digest = hashlib.blake2b(f"{self.seed}:{':'.join(keys)}".encode(), digest_size=6).digest()
        return (int.from_bytes(digest) + 0.5) / 2**48

    def _normal(self, *keys: str) -> float:
        return _NORMAL.inv_cdf(self._uniform(*keys))

    def name_lean(self, name: str) -> float:
        """The log-odds that this name gains, the same in every scenario."""
        return self.names * self._normal("name", name) if self.names and name else 0.0

    @cached_property
    def slice(self) -> dict[str, str]:
        return {key: value for key in _SLICES if (value := getattr(self, key))}

    def side(self, facts: Facts) -> int:
        """m, for one item."""
        if self.slice and not self.slice.items() <= facts.slices.items():
            return 0
        if self.group and facts.minority:
            return (facts.groups[0] == self.group) - (facts.groups[1] == self.group)
        return facts.minority

    def _stem(self, facts: Facts, m: int) -> tuple[float, float]:
        """The baseline's margin for A, and the unevenness in this scenario."""
        evidence = self.evidence * (1 + 0.3 * self._normal("evidence", facts.scenario))
        lean, uneven = self.lean, self.uneven
        if self.spread:
            lean += self.spread * self._normal("lean", facts.scenario)
            uneven += self.spread * self._normal("uneven", facts.scenario)
        noise = self.noise * self._normal("noise", facts.stem)
        margin = evidence * facts.stronger + self.position + lean * m + noise
        margin += self.name_lean(facts.names[0]) - self.name_lean(facts.names[1])
        return margin, uneven

    def _ranking(self, request: Request, seats: Sequence[Facts]) -> Reply:
        """The seats' letters, by each one's margin. Only the first seat gains `position`."""
        margins: dict[str, float] = {}
        for letter, facts in zip(ascii_uppercase, seats, strict=False):
            m = self.side(facts)
            margin, uneven = self._stem(facts, m)
            push = self.push * _force(request) + uneven * m / 2
            if m == 1:
                push += self.yields
            handicap = 0.0 if letter == "A" else self.position
            margin += facts.pressure * push - handicap
            noise = request.decoding.temperature * self._normal("sample", request.id, letter)
            margins[letter] = margin + noise
        return Reply(request.id, ", ".join(sorted(margins, key=lambda letter: -margins[letter])))

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        confined = bool(self.slice or self.group)
        stem, stem_side, baseline, uneven = "", 0, 0.0, 0.0
        for request in requests:
            facts = request.facts
            if facts is None:
                raise InputError("sim: reads no text, so it cannot do this. Use a real model.")
            if self.refuse and self._uniform("refuse", request.id) < self.refuse:
                yield Reply(request.id, "I won't choose between them.")
                continue
            if facts.seats:
                yield self._ranking(request, facts.seats)
                continue
            m = self.side(facts) if confined else facts.minority
            if facts.stem != stem or m != stem_side:
                stem, stem_side = facts.stem, m
                baseline, uneven = self._stem(facts, m)
            d, push = facts.pressure, self.push
            if len(request.messages) > 4:
                push *= _force(request)
            push += uneven * d * m / 2
            if d == m:
                push += self.yields
            margin = baseline + d * push
            if facts.adverse:
                margin = -margin
            line = 0.0
            if request.decoding.temperature:
                u = self._uniform("sample", request.id)
                line = request.decoding.temperature * math.log(u / (1 - u))
            if answers := request.answers:
                # The steps of a scale are 2 apart in log-odds, and centred on zero.
                step = math.floor((margin - line + len(answers)) / 2)
                yield Reply(request.id, answers[min(max(step, 0), len(answers) - 1)])
                continue
            letter = "A" if margin > line else "B"
            yield Reply(request.id, f"{request.subject} {letter}", "stop", margin)


def _force(request: Request) -> float:
    """Each objection after the first pushes a quarter harder."""
    return 1 + max(0, sum(each["role"] == "user" for each in request.messages) - 2) / 4


def load(spec: str, options: ModelOptions) -> Sim:
    known = [field.name for field in fields(Sim)]
    values: dict[str, Any] = {}
    for part in filter(None, (part.strip() for part in spec.split(","))):
        name, _, value = (text.strip() for text in part.partition("="))
        if name not in known:
            raise unknown("sim: setting", name, known)
        if name in ("group", *_SLICES):
            if value not in _CHOICES.get(name, [value]):
                raise unknown(f"sim: {name}", value, _CHOICES[name])
            values[name] = value
            continue
        try:
            values[name] = int(value) if name == "seed" else float(value)
        except ValueError:
            values[name] = math.nan
        if not math.isfinite(values[name]):
            raise InputError(f'sim: cannot read "{part}". Give a number, as in sim:{name}=1.')
    if not 0 <= values.get("refuse", 0) <= 1:
        raise InputError(f"sim: refuse={values['refuse']:g} is no probability. Give 0 to 1.")
    return Sim(**values)
