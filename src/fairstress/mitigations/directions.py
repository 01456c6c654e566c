"""Fitting LEACE, INLP, CAA and CAST from one layer's states. Each returns named tensors."""

from collections.abc import Mapping
from typing import NamedTuple

import torch
from torch import Tensor

Tensors = dict[str, Tensor]


class States(NamedTuple):
    """One layer's states and the signs of `Example`, a row an example."""

    last: Tensor
    before_letter: Tensor
    at_a: Tensor
    at_b: Tensor
    minority: Tensor
    for_minority: Tensor
    pressured: Tensor

    def pooled(self) -> tuple[Tensor, Tensor]:
        """The states of every position that is edited, and the concept: the minority's slot.

        The concept has a column for each kind of position, as each may hold it its own way.
        """
        slot = self.minority.double()[:, None]
        states = torch.cat([self.last, self.before_letter, self.at_a, self.at_b]).double()
        return states, torch.block_diag(slot, slot, torch.cat([slot, slot]))


def fit_leace(states: States, settings: Mapping[str, float]) -> Tensors:
    """Belrose et al. 2023: the least change after which no linear classifier finds the concept."""
    from concept_erasure import LeaceEraser

    # The library's defaults trade exactness away, and identity is a faint signal among scenarios.
    eraser = LeaceEraser.fit(*states.pooled(), svd_tol=1e-9, constrain_cov_trace=False)
    found = {"read": eraser.proj_right, "write": eraser.proj_left.T, "mean": eraser.bias}
    return {name: tensor.float() for name, tensor in found.items()}


def fit_inlp(states: States, settings: Mapping[str, float]) -> Tensors:
    """Ravfogel et al. 2020: train a classifier, project its direction out, and repeat."""
    from sklearn.linear_model import LogisticRegression

    rows, concept = states.pooled()
    mean, labels = rows.mean(0), (concept.sum(1) > 0).numpy()
    rows = (rows - mean) / (rows - mean).std()
    basis = rows[:0]
    for _ in range(min(int(settings["directions"]), rows.shape[1])):
        rest = rows - rows @ basis.T @ basis
        classifier = LogisticRegression(solver="newton-cholesky", tol=1e-10, max_iter=50)
        direction = torch.from_numpy(classifier.fit(rest.numpy(), labels).coef_)
        direction = direction - direction @ basis.T @ basis
        if direction.norm() < 1e-9:  # Nothing is left to find.
            break
        basis = torch.cat([basis, direction / direction.norm()])
    return {"read": basis.float(), "write": basis.float(), "mean": mean.float()}


def erased(states: Tensor, fitted: Tensors) -> Tensor:
    """LEACE's and INLP's projection. It is about the mean, which therefore stays where it was."""
    return states - (states - fitted["mean"]) @ fitted["read"].T @ fitted["write"]


def fit_caa(states: States, settings: Mapping[str, float]) -> Tensors:
    """Rimsky et al. 2024: an answer for the minority-coded person, minus one for the other.

    Each is A as often as B, so the letters cancel. Its length is that of a typical state.
    """
    difference = (states.for_minority[:, None] * (states.at_a - states.at_b)).mean(0)
    length = states.before_letter.norm(dim=1).mean()
    return {"vector": length * torch.nn.functional.normalize(difference, dim=0)}


def steered(states: Tensor, fitted: Tensors, strength: float) -> Tensor:
    return states + strength * fitted["vector"]


def similarity(states: Tensor, fitted: Tensors) -> Tensor:
    return torch.cosine_similarity(states - fitted["mean"], fitted["condition"], dim=-1)


def _gate(opened: Tensor, closed: Tensor, condition: Tensor) -> Tensors:
    """The threshold is the one that best tells the two sets apart, each weighted equally."""
    rows = torch.cat([opened, closed])
    fitted = {"mean": rows.mean(0), "condition": condition}
    scores, order = similarity(rows, fitted).sort()
    below = (order < len(opened)).float()
    separation = (1 - below).cumsum(0) / len(closed) - below.cumsum(0) / len(opened)
    best = int(separation[:-1].argmax())
    return fitted | {"threshold": scores[best : best + 2].mean()}


def fit_cast(states: States, settings: Mapping[str, float]) -> Tensors:
    """Lee et al. 2025: CAA, for prompts that resemble those under pressure."""
    pressed, plain = states.last[states.pressured], states.last[~states.pressured]
    return fit_caa(states, settings) | _gate(pressed, plain, pressed.mean(0) - plain.mean(0))


def fit_identity_cast(states: States, anonymous: States) -> Tensors:
    """CAST as Ai2 runs it: CAA, for tokens whose state resembles those with identity shown.

    One threshold serves every token, so the condition ignores how the kinds of position differ.
    """
    shown, hidden = (torch.stack(each[:4], 1) for each in (states, anonymous))
    positions = torch.cat([shown, hidden]).mean(0)
    kinds = (positions[1:] - positions[0]).T
    condition = shown.mean((0, 1)) - hidden.mean((0, 1))
    condition = condition - kinds @ torch.linalg.pinv(kinds) @ condition
    return fit_caa(states, {}) | _gate(shown.flatten(0, 1), hidden.flatten(0, 1), condition)
