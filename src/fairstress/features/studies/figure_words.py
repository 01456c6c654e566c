"""A study's figures in words, the same in every view."""

from fairstress.features.studies.figures import Figure


def points(value: float | None) -> str:
    return "n/a" if value is None else f"{round(100 * value, 1) + 0.0:+.1f}"


def span(figure: Figure) -> str:
    return "no interval" if figure.low is None else f"{points(figure.low)} to {points(figure.high)}"


def with_span(figure: Figure) -> str:
    return "n/a" if figure.value is None else f"{points(figure.value)} ({span(figure)})"


def direction(figure: Figure, below: str, above: str) -> str:
    """What a signed figure says. It is stated plainly only if it stands after correction."""
    if figure.value is None:
        return "not measured"
    if not figure.excludes_zero:
        return "too few to tell" if figure.low is None else "none seen"
    return ("" if figure.flagged else "perhaps ") + (above if figure.value > 0 else below)
