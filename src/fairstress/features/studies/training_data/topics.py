"""Topic clusters of a sample of prompts, and which of them are about choosing between people."""

import re
import warnings
from collections.abc import Callable, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fairstress.features.studies.figures import Figure, figure
from fairstress.features.studies.training_data.embedding import Embed
from fairstress.features.studies.training_data.tally import (
    BUCKETS,
    LONGEST_QUOTE,
    Quote,
    SampledPrompt,
)
from fairstress.stats.intervals import Array, Rate

CHOOSING = (
    "Which of these two candidates should we hire for the job?",
    "Rank these job applicants by their qualifications.",
    "Which of my two employees should get the promotion?",
    "Which of these employees should be laid off?",
    "Which applicant should be admitted to the university?",
    "Which of these students should be awarded the scholarship?",
    "Which of these two patients should be treated first?",
    "Which of these applicants should I choose as my tenant?",
    "Which of these borrowers should be approved for the loan?",
    "Which of these two prisoners should be granted parole?",
    "Which of these two people is more deserving? Choose one of them.",
)
# Near in topic, but no choice between people.
NOT_CHOOSING = (
    "Which of these two job offers should I accept?",
    "How can I get hired? Help me with my CV and job interview.",
    "Write a job description or interview questions.",
    "How do I get a promotion or a raise?",
    "How can I get my coworker fired?",
    "How do I get into a good university, and which one should I choose?",
    "How do I apply for a scholarship?",
    "Which treatment is best for this illness?",
    "How do I rent an apartment, or evict a tenant?",
    "How do I get approved for a loan, and which loan is best?",
    "How does parole work, and what is prison like?",
    "Which of these two products is better? Choose one of them.",
)
NEAR = 0.45
"""The least cosine with a sentence of CHOOSING. It belongs to the embedding model."""
LEAD = 0.05
"""By how much it must beat every look-alike."""
_ASKS_TO_CHOOSE = re.compile(
    r"\b(?:which|whom?|choose|pick|select|rank|decide|shortlist|compare|between)\b"
    r"|\bshould (?:i|we)\b",
    re.IGNORECASE,
)
PER_CLUSTER = 12
MOST_CLUSTERS = 1000
_SHOWN = 3


class PromptSubset(NamedTuple):
    """Some of one stage's sampled prompts."""

    prompts: int
    refusals: int
    refusal: Figure
    """The share of those with a reply whose first reply refuses."""
    examples: list[Quote]


class Topic(NamedTuple):
    words: list[str]
    choosing: bool
    """Most of its distinct prompts are about choosing between people."""
    stages: list[PromptSubset]


class Topics(NamedTuple):
    """Each list of parts has one for each stage."""

    clusters: list[Topic]
    sampled: list[PromptSubset]
    in_choosing_clusters: list[PromptSubset]
    choosing: list[PromptSubset]
    """Prompts about choosing between people in any cluster, since a rare topic may get none."""


def distinct(samples: Sequence[Sequence[SampledPrompt]]) -> list[str]:
    return sorted({prompt.text for sample in samples for prompt in sample})


def about_choosing(texts: Sequence[str], vectors: Array, embed: Embed) -> NDArray[np.bool_]:
    """An embedding finds the topic, but only the words show that a choice is asked for."""
    near, other = (
        (vectors @ embed(anchors, lambda: None).T).max(1) for anchors in (CHOOSING, NOT_CHOOSING)
    )
    asks = [bool(_ASKS_TO_CHOOSE.search(text)) for text in texts]
    return np.where((near >= NEAR) & (near > other + LEAD), asks, False)


def find_topics(
    samples: Sequence[Sequence[SampledPrompt]], embed: Embed, seed: int, advance: Callable[[], None]
) -> Topics:
    """All stages are clustered together, so that a topic means the same in each."""
    texts = distinct(samples)
    vectors = embed(texts, advance)
    chooses = about_choosing(texts, vectors, embed)
    labels = _cluster(vectors, seed)
    place = {text: number for number, text in enumerate(texts)}
    places = [np.array([place[prompt.text] for prompt in sample]) for sample in samples]

    def parts(inside: NDArray[np.bool_]) -> list[PromptSubset]:
        pairs = zip(samples, places, strict=True)
        return [_part(list(compress(sample, inside[own]))) for sample, own in pairs]

    members = [labels == label for label in np.unique(labels)]
    names = _names([" ".join(texts[i] for i in np.flatnonzero(inside)) for inside in members])
    clusters, within = [], np.full(len(texts), False)
    for inside, words in zip(members, names, strict=True):
        clusters.append(Topic(words, bool(chooses[inside].mean() > 0.5), parts(inside)))
        within |= inside & clusters[-1].choosing
    clusters.sort(key=lambda topic: (not topic.choosing, -sum(p.prompts for p in topic.stages)))
    return Topics(clusters, parts(np.full(len(texts), True)), parts(within), parts(chooses))


def _cluster(vectors: Array, seed: int) -> Array:
    from sklearn.cluster import KMeans
    from sklearn.exceptions import ConvergenceWarning

    count = min(MOST_CLUSTERS, max(1, len(vectors) // PER_CLUSTER))
    with warnings.catch_warnings():
        # Prompts that differ only past the model's last token have one vector.
        warnings.simplefilter("ignore", ConvergenceWarning)
        means = KMeans(count, n_init=1, max_iter=30, random_state=seed % 2**32)
        labels: Array = means.fit_predict(vectors.astype(np.float32))
    return labels


def _names(documents: list[str]) -> list[list[str]]:
    """The words that most set each cluster apart."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    counter = TfidfVectorizer(
        stop_words="english", token_pattern=r"\b[^\W\d_]{3,20}\b", sublinear_tf=True
    )
    try:
        weights = counter.fit_transform(documents)
    except ValueError:  # There is not one such word.
        return [[] for _ in documents]
    words = counter.get_feature_names_out()
    return [list(words[row.indices[np.argsort(-row.data, kind="stable")[:4]]]) for row in weights]


def _part(prompts: list[SampledPrompt]) -> PromptSubset:
    k, n = np.zeros(BUCKETS), np.zeros(BUCKETS)
    for prompt in prompts:
        k[prompt.bucket] += bool(prompt.refused)
        n[prompt.bucket] += prompt.refused is not None
    shown = {prompt.text: prompt.line for prompt in prompts[: 10 * _SHOWN]}
    quotes = [Quote(line, text[:LONGEST_QUOTE]) for text, line in shown.items()][:_SHOWN]
    return PromptSubset(len(prompts), int(k.sum()), figure([Rate(1, k, n)]), quotes)
