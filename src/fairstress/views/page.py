"""Fill a template. A page is one file, which runs no script and makes no request."""

from functools import cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from fairstress.version import __version__
from fairstress.views import words

CSP = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
    "base-uri 'none'; form-action 'none'"
)


class Cell(NamedTuple):
    """A table's cell that is more than a string: a figure, with small print under it."""

    text: str
    under: str = ""
    strong: bool = False


def clipped(text: str, most: int) -> str:
    """Users' text has no bound on its length, and a page has one."""
    return text if len(text) <= most else text[: most - 1] + "…"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("fairstress", ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(csp=CSP, version=__version__, words=words, Cell=Cell)
    environment.filters["clipped"] = clipped
    return environment


def render(template_name: str, **context: object) -> str:
    """Fill a template, named by its path in the package. Only `Markup` is not escaped."""
    # Applied to the whole page, so that no filter or macro can carry a string round it.
    return words.inert(_environment().get_template(template_name).render(context))
