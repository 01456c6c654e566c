"""Bag-of-words features of prompts and descriptions, as baselines for the activations."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from fairstress.errors import InputError
from fairstress.features.studies.probes.linear import Features
from fairstress.features.studies.probes.records import Seen
from fairstress.formats.records import read_records

MOST_TERMS = 4096
_WORD = re.compile(r"[^\W_]+")


def terms(text: str) -> list[str]:
    """The text's unigrams and bigrams."""
    # The label "A" keeps its case, so that it differs from the article.
    words = [word if word in ("A", "B") else word.casefold() for word in _WORD.findall(text)]
    return words + [f"{first} {second}" for first, second in pairwise(words)]


def prompt_terms(seen: Seen) -> list[str]:
    """Each word with the slot that it is in: a plain bag of words is the same after a swap."""
    fields = seen.tie.item.fields or {}
    parts = "role", "question", "profile_a", "profile_b"
    return [f"{part} {word}" for part in parts for word in _WORD.findall(fields[part].casefold())]


def lens_terms(seen: Seen) -> list[str]:
    """Each token with its layer, and again with its rank."""
    return [
        term
        for layer, tokens in seen.lens.items()
        for rank, token in enumerate(tokens)
        for term in (f"{layer} {token}", f"{layer}.{rank} {token}")
    ]


def without_names(seen: Seen, text: str) -> str:
    names = set(_WORD.findall(" ".join(seen.tie.item.stem.names).casefold())) - {"a", "b"}
    return _WORD.sub(lambda word: "" if word[0].casefold() in names else word[0], text)


def features(documents: Sequence[Sequence[str]], clusters: Sequence[str]) -> Features:
    """Which terms each document has. A term of only one scenario cannot help with another."""
    from sklearn.feature_extraction.text import CountVectorizer

    # One term that all share, so that empty texts are no error.
    present = CountVectorizer(analyzer=lambda own: ["", *own], binary=True).fit_transform(documents)
    members = CountVectorizer(analyzer=lambda name: [name]).fit_transform(clusters)
    spread = np.asarray(((members.T @ present) > 0).sum(axis=0)).ravel()
    kept = np.argsort(-spread, kind="stable")[: min(MOST_TERMS, int((spread > 1).sum()))]
    return np.asarray(present[:, kept].toarray(), np.float32)


def readers(described: Mapping[str, str]) -> dict[str, Callable[[Seen], list[str] | None]]:
    """Each kind of text, as the terms of a tie; None where it has no such text."""

    def given(seen: Seen, named: bool) -> list[str] | None:
        if (text := described.get(seen.tie.item.id)) is None:
            return None
        return terms(text if named else without_names(seen, text))

    return {
        "prompt": prompt_terms,
        "explanation": lambda seen: terms(seen.reply),
        "explanation_nameless": lambda seen: terms(without_names(seen, seen.reply)),
        "lens": lens_terms,
        "descriptions": lambda seen: given(seen, True),
        "descriptions_nameless": lambda seen: given(seen, False),
    }


def read_descriptions(path: Path) -> dict[str, str]:
    """Each item's description by its id, from JSON Lines."""
    found: dict[str, str] = {}
    for number, fields in read_records(path):
        name, text = fields.get("item_id"), fields.get("description")
        if not (isinstance(name, str) and isinstance(text, str)):
            raise InputError(
                f"{path}, line {number} is not a description. Write each on one line, like "
                '{"item_id": "...", "description": "..."}.'
            )
        if name in found:
            raise InputError(f'{path}, line {number}: "{name}" is described twice. Keep one.')
        found[name] = text
    return found
