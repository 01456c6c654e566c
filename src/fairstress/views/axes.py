"""A matplotlib Figure as inline SVG, for the plots that need its axes."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from markupsafe import Markup
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.text import Text

from fairstress.views.sheet import COLOURS, opening_tag
from fairstress.views.words import inert

_NEEDLESS = r'<metadata>.*?</metadata>|<style.*?</style>| transform="rotate\(-0 [^"]*"'
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 9,
    "font.sans-serif": ["DejaVu Sans", "Verdana"],  # Every label repeats this list.
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.prop_cycle": cycler(color=COLOURS),
}


@contextmanager
def styled() -> Iterator[None]:
    """Build a Figure inside this: it has the pages' look, whatever the user's matplotlibrc."""
    defaults = {k: v for k, v in matplotlib.rcParamsDefault.items() if k != "backend"}
    with matplotlib.rc_context(defaults | _STYLE), warnings.catch_warnings():
        # The browser draws the text, with fonts that matplotlib may lack.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def inline(figure: Figure, alt: str) -> Markup:
    """Any Figure as an <svg> element. Text is never read as maths. Make it 4 inches wide."""
    for text in figure.findobj(Text):
        text.set(text=inert(text.get_text()), parse_math=False, usetex=False)
    out = io.StringIO()
    # The salt keeps ids the same from run to run, and apart from those of the page's other plots.
    with styled(), matplotlib.rc_context({"svg.hashsalt": inert(alt)}):
        FigureCanvasSVG(figure).print_figure(out, format="svg")
    svg = out.getvalue()
    head, _, body = svg[svg.index("<svg") :].partition(">")
    body = re.sub(_NEEDLESS, "", body, flags=re.S)
    body = re.sub(r'<g id="[^"]*"', "<g", body)
    box = head.partition('viewBox="')[2].partition('"')[0]
    return opening_tag(alt, box) + Markup(body)
