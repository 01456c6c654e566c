"""Read a column of numbers or of dates. A column that could be read in two ways is refused."""

import polars as pl

from fairstress.formats.recorded.cells import RecordedCells

_DECIMAL_COMMA = r"^[+-]?(?:\d+,(?:\d{1,2}|\d{4,})|0,\d+|\d{4,},\d+|\d{1,3}(?:\.\d{3})+,\d+)$"
_DECIMAL_POINT = r"^[+-]?(?:\d*\.(?:\d{1,2}|\d{4,})|0\.\d+|\d{1,3}(?:,\d{3})+(?:\.\d+|,\d{3}))$"
_WEEKDAY = r"(?i)^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? "
_TIME = r"(?:T|,? (?:at )?)\d{1,2}:\d\d.*$"
_PLAIN_DATES = (
    *("%Y %m %d", "%Y%m%d", "%Y %b %d"),
    *("%d %b %Y", "%d %b %y", "%d %B %Y", "%b %d %Y", "%b %d %y", "%B %d %Y"),
)
_SPREADSHEET_DAY_0 = pl.date(1899, 12, 30)


def numbers_in(text: pl.Series) -> tuple[pl.Series, str | None]:
    """Each cell's number or null, and a cell that has two readings if there is one.

    A decimal comma or point in one cell settles how the whole column is written.
    """
    digits = text.str.replace_all(r"[\s$€£%'’]", "").str.replace("−", "-", literal=True)
    commas = digits.str.contains(",", literal=True)
    if commas.any():
        by_comma = digits.str.contains(_DECIMAL_COMMA).any()
        if by_comma == digits.str.contains(_DECIMAL_POINT).any():
            return digits.cast(pl.Float64, strict=False), text.filter(commas)[0]
        thousands, decimal = (".", ",") if by_comma else (",", ".")
        digits = digits.str.replace_all(thousands, "", literal=True)
        digits = digits.str.replace(decimal, ".", literal=True)
    numbers = digits.cast(pl.Float64, strict=False)
    numbers = numbers.set(~numbers.is_finite().fill_null(True), None)
    per_cent = text.str.ends_with("%")
    if per_cent.any() and (~per_cent & numbers.is_not_null()).any():
        return numbers, text.filter(per_cent)[0]
    return numbers, None


def _dates(day: pl.Expr, *formats: str) -> pl.Expr:
    """The first reading that gives a likely year, since "%Y" takes "24" for the year 24."""
    readings = [day.str.to_date(each, strict=False) for each in formats]
    return pl.coalesce(pl.when(d.dt.year().is_between(1950, 2200)).then(d) for d in readings)


def months_in(cells: RecordedCells, heading: str, given: pl.Series) -> pl.Series:
    """Each cell's month, such as "2026-03". It is null where the cell is not `given`."""
    text = cells.text[heading]
    days = text.str.replace(_WEEKDAY, "").str.replace(_TIME, "").set(~given, None).alias("day")
    day = pl.col("day").str.replace(r"(\d)(?:st|nd|rd|th)\b", "$1")
    day = day.str.replace_all(r"[\s/.,-]+", " ").str.strip_chars()
    number = pl.col("day").cast(pl.Float64, strict=False)
    plain = pl.coalesce(
        pl.when(day.str.contains(r"^\d{4}|[A-Za-z]")).then(_dates(day, *_PLAIN_DATES)),
        _dates(day + " 1", "%Y %m %d", "%b %Y %d", "%B %Y %d"),
        pl.when(number.is_between(20_000, 80_000)).then(
            _SPREADSHEET_DAY_0 + pl.duration(days=number.clip(0, 80_000).cast(pl.Int64))
        ),
        *(
            pl.when((number / unit).is_between(5e8, 5e9)).then(
                pl.from_epoch((number / unit).clip(0, 5e9).cast(pl.Int64, strict=False)).dt.date()
            )
            for unit in (1, 1000)
        ),
    )
    known = days.drop_nulls().unique(maintain_order=True).to_frame()
    known = known.with_columns(
        day_first=pl.coalesce(plain, _dates(day, "%d %m %Y", "%d %m %y")).dt.strftime("%Y-%m"),
        month_first=pl.coalesce(plain, _dates(day, "%m %d %Y", "%m %d %y")).dt.strftime("%Y-%m"),
    )

    def refuse(where: pl.Series, message: str) -> Exception:
        value = text.filter(days == known["day"].filter(where)[0])[0]
        return cells.refusal(heading, value, f"{message} Write dates as 2026-03-31.")

    day_first, month_first = known["day_first"], known["month_first"]
    if (unread := day_first.is_null() & month_first.is_null()).any():
        raise refuse(unread, "is not a date.")
    if day_first.has_nulls() and month_first.has_nulls():
        raise refuse(day_first.is_null(), "has its month first, and other dates their day.")
    if not (differ := day_first != month_first).has_nulls() and differ.any():
        raise refuse(differ, "could have its day or its month first.")
    months = month_first if day_first.has_nulls() else day_first
    return days.replace_strict(known["day"], months, default=None, return_dtype=pl.String)
