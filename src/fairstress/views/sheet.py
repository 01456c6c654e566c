"""Text, lines, boxes and marks as inline SVG. Through a Figure, they took half a report's time."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, tostring

from markupsafe import Markup

from fairstress.views.words import inert

WIDTH = 288
"""In points. At this width 9-point text is 11 pixels high on a 390-pixel screen."""
COLOURS = ("#0072b2", "#d55e00", "#007a5a", "#b4568c", "#333333", "#b87f00")
"""After Okabe and Ito, darkened for print. A series also has a marker of its own."""
MARKERS = {
    "o": "m-2.3 0a2.3 2.3 0 0 0 4.6 0a2.3 2.3 0 0 0-4.6 0z",
    "s": "m-2.3-2.3h4.6v4.6h-4.6z",
    "D": "m0-3.25l3.25 3.25l-3.25 3.25l-3.25-3.25z",
    "^": "m0-2.3l2.3 4.6h-4.6z",
    "v": "m0 2.3l2.3-4.6h-4.6z",
    "P": "m-.8-2.3h1.6v1.5h1.5v1.6h-1.5v1.5h-1.6v-1.5h-1.5v-1.6h1.5z",
}
"""Each by matplotlib's name for it, with its outline from its centre."""
INK = "#1c2530"

Spot = tuple[float, float]


def opening_tag(alt: str, box: str) -> Markup:
    tag = Markup('<svg class="plot" role="img" aria-label="{}" viewBox="{}">')
    return tag.format(inert(alt), box)


def _number(value: float) -> str:
    return f"{round(value, 2):g}"


def _spot(spot: Spot) -> str:
    return " ".join(map(_number, spot))


class Sheet:
    """A drawing measured in points from its top left. A higher layer covers a lower one."""

    def __init__(self) -> None:
        self._drawn: list[tuple[int, Element]] = []

    def _add(self, layer: int, tag: str, **attributes: str | float) -> Element:
        element = Element(tag)
        for name, value in attributes.items():
            element.set(name.replace("_", "-"), value if isinstance(value, str) else _number(value))
        self._drawn.append((layer, element))
        return element

    def text(self, x: float, y: float, text: str, anchor: str = "start", colour: str = INK) -> None:
        """`y` is the middle of the letters' height."""
        element = self._add(3, "text", x=x, y=y + 3.1, font_size=9, text_anchor=anchor, fill=colour)
        element.text = inert(text)

    def line(
        self, spots: Iterable[Spot], colour: str, width: float, layer: int, opacity: float = 1
    ) -> None:
        self._add(
            layer,
            "polyline",
            points=" ".join(map(_spot, spots)),
            fill="none",
            stroke=colour,
            stroke_width=width,
            stroke_linecap="square",
            opacity=opacity,
        )

    def box(self, corner: Spot, size: Spot, colour: str, layer: int, opacity: float = 1) -> None:
        (x, y), (width, height) = corner, size
        self._add(layer, "rect", x=x, y=y, width=width, height=height, fill=colour, opacity=opacity)

    def mark(self, spot: Spot, series: int, hollow: bool = False) -> None:
        colour = COLOURS[series % len(COLOURS)]
        outline = f"M{_spot(spot)}{list(MARKERS.values())[series % len(MARKERS)]}"
        fill = "white" if hollow else colour
        self._add(4, "path", d=outline, fill=fill, stroke=colour, stroke_width=1.1)

    def svg(self, height: float, alt: str) -> Markup:
        self.box((0, 0), (WIDTH, height), "white", layer=-1)
        in_order = sorted(self._drawn, key=lambda drawn: drawn[0])
        body = "\n".join(tostring(element, encoding="unicode") for _, element in in_order)
        return opening_tag(alt, f"0 0 {_spot((WIDTH, height))}") + Markup(f"{body}</svg>")
