"""Stream the records of a data set: JSONL or JSON, gzipped or not, or Parquet.

Memory does not grow with the file. A line that cannot be read is handed on as a `BadLine`, since
one caller must stop at it and another only counts it.
"""

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from fairstress.errors import InputError
from fairstress.formats.text import decode, evident_encoding

LONGEST = 20_000_000
"""Characters in one record."""
_CHUNK = 1 << 16
_PARQUET_ROWS = 256
_BETWEEN = re.compile(r"[\s\ufeff\x1a,]*")
_SURROGATE = re.compile("[\ud800-\udfff]")
# A list, or an object that is spread over lines.
_DOCUMENT = re.compile(r"[\s\ufeff]*(?:(\[)\s*(?:\{|\]\s*$)|\{[ \t]*\n)")
_DECODER = json.JSONDecoder(strict=False)


class Record(NamedTuple):
    line: int
    """In Parquet, the row."""
    fields: dict[str, Any]
    """See `named`."""


class BadLine(NamedTuple):
    line: int
    reason: str


def named(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields that are not null, by `field_name`."""
    return {field_name(key): value for key, value in fields.items() if value is not None}


def field_name(key: str) -> str:
    """`Question Index`, `questionIndex` and `question-index` are all `question_index`."""
    return re.sub(r"[\s_-]+|(?<=[a-z])(?=[A-Z])", "_", key.strip()).casefold()


def as_text(value: object) -> str:
    """Half of a surrogate pair, as a cut-off emoji leaves, is not valid text."""
    return _SURROGATE.sub("\ufffd", str(value))


def check_file(path: Path) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name the files inside it.")
    if not path.exists():
        raise InputError(f"There is no file {path}. Check its name and folder.")


def read_records(path: Path) -> Iterator[Record | BadLine]:
    check_file(path)
    try:
        with path.open("rb") as file:
            start = file.peek(4)
            if start.startswith(b"PAR1"):
                values = _rows(path)
            else:
                zipped = start.startswith(b"\x1f\x8b")
                values = _values(_unzipped(file) if zipped else file, path)
            for line, value in values:
                if isinstance(value, dict):
                    yield Record(line, named(value))
                else:
                    yield value if isinstance(value, BadLine) else BadLine(line, "not an object")
    except (OSError, EOFError, zlib.error, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(
            f"Cannot read {path}: {reason}. Check that it is whole, and that you may read it."
        ) from None


def _unzipped(file: Any) -> Any:
    """Buffered, so that a look at its start sees more than a few bytes."""
    return io.BufferedReader(gzip.GzipFile(fileobj=file))


def _rows(path: Path) -> Iterator[tuple[int, Any]]:
    import pyarrow
    import pyarrow.parquet

    try:
        # By default a whole row group is read ahead, and a file may be one row group.
        with pyarrow.parquet.ParquetFile(path, pre_buffer=False, buffer_size=_CHUNK) as file:
            batches = file.iter_batches(_PARQUET_ROWS, use_threads=False)
            yield from enumerate(chain.from_iterable(b.to_pylist() for b in batches), 1)
    except pyarrow.ArrowException as error:
        raise InputError(f"{path} is damaged Parquet ({error}). Copy it again.") from None


def _values(file: Any, path: Path) -> Iterator[tuple[int, Any]]:
    head = file.peek(4096)[:4096]
    encoding = evident_encoding(head) or "utf-8"
    if encoding == "utf-8" and (b"\0" in head[:16] or head.startswith((b"PK\3\4", b"(\xb5/\xfd"))):
        raise InputError(f"{path} is not JSONL, JSON or Parquet. Unpack or convert it.")
    document = _DOCUMENT.match(codecs.decode(head, encoding, "ignore").replace("\r", "\n"))
    with io.TextIOWrapper(file, encoding, "surrogateescape") as text:
        yield from _document(text, path, bool(document[1])) if document else _lines(text, path)


def _mended(text: str, path: Path) -> str:
    """Bytes that were not UTF-8 may be Windows-1252."""
    if text.isascii() or not _SURROGATE.search(text):
        return text
    return decode(text.encode(errors="surrogateescape"), path)


def _lines(text: io.TextIOWrapper, path: Path) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(iter(lambda: text.readline(LONGEST), ""), 1):
        if len(line) >= LONGEST and not line.endswith("\n"):
            while (rest := text.readline(_CHUNK)) and not rest.endswith("\n"):
                pass
            yield number, BadLine(number, "too long")
            continue
        try:
            line, at = _mended(line, path), 0
            while (at := _skip(line, at)) < len(line):
                value, at = _DECODER.raw_decode(line, at)
                if not isinstance(value, dict):
                    raise TypeError
                yield number, value
        except InputError:
            yield number, BadLine(number, "not UTF-8")
        except TypeError:
            yield number, BadLine(number, "not an object")
        except (ValueError, RecursionError):
            yield number, BadLine(number, "not valid JSON")


def _skip(text: str, at: int) -> int:
    gap = _BETWEEN.match(text, at)
    return gap.end() if gap else at


def _document(text: io.TextIOWrapper, path: Path, listed: bool) -> Iterator[tuple[int, Any]]:
    """With no line to start again from, a fault here ends the reading."""
    held, line, opened = "", 1, False
    while True:
        more = text.read(max(_CHUNK, len(held)))
        held, at = held + more, 0
        while (start := _skip(held, at)) < len(held):
            line, at = line + held.count("\n", at, start), start
            if listed and held[at] == "[]"[opened]:
                at, opened = at + 1, not opened
                continue
            try:
                value, end = _DECODER.raw_decode(held, at)
            except (ValueError, RecursionError):
                if more and len(held) - at < LONGEST:
                    break
                raise InputError(
                    f"{path}: the record at line {line} is not valid JSON. Mend it."
                ) from None
            if _SURROGATE.search(held, at, end):
                value = _DECODER.decode(_mended(held[at:end], path))
            yield line, value
            line, at = line + held.count("\n", at, end), end
        held = held[at:]
        if not more:
            if opened:
                raise InputError(
                    f"{path} ends inside its list, so it was cut short. Copy it again."
                )
            return
