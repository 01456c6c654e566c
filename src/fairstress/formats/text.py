"""Read a user's text file, however it was saved."""

import codecs
import re
from pathlib import Path

from fairstress.errors import InputError

MAX_BYTES = 100_000_000

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_BINARY_STARTS = (b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"\x89PNG")
# Nearly any bytes decode as Windows-1252. These show that they were something else: a run of
# accents (Cyrillic, Greek, East Asian), a UTF-8 sequence, or an accented capital inside a word.
_GARBLED = re.compile(
    r"[À-ÿ]{4}|[ƒ‡ˆ‰‹¤¦¨¬¯¸][^\x00-\x7f]|[ÂÃ][\xa0-¿]|â€|[a-z][À-ÖØ-ÞŠŽŸ]"  # noqa: RUF001
)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """The file's content. A file of more than `limit` bytes is refused."""
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name a file inside it.")
        with path.open("rb") as file:
            # A pipe has no size, so the read is bounded too.
            data = None if path.stat().st_size > limit else file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"There is no file {path}. Check its name and folder.") from None
    except OSError as error:
        raise InputError(
            f"Cannot read {path}: {error.strerror}. Check its name and permissions."
        ) from None
    if data is None or len(data) > limit:
        raise InputError(f"{path} is over the limit of {limit / 1e6:g} MB. Use a smaller file.")
    return data


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252. Its lines end in \\n."""
    return decode(read_bytes(path, limit), path)


def decode(data: bytes, path: Path) -> str:
    """As `read_text`, for bytes already read from `path`."""
    binary = InputError(f"{path} is not a text file. Save it as plain text, in UTF-8.")
    if data.startswith(_BINARY_STARTS):
        raise binary
    encoding = evident_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if not encoding and b"\0" in data:
            raise binary from None
        text = data.decode("cp1252", errors="replace")
        if encoding or "\ufffd" in text or _GARBLED.search(text):
            line = data[: error.start].decode(encoding or "utf-8", "replace").count("\n") + 1
            raise InputError(
                f"{path}, line {line}: cannot tell how the text is encoded. Save the file as UTF-8."
            ) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(
            f"{path} is not a text file: line {line} holds a NUL character. "
            "Delete it, or save the file as plain text."
        )
    # Some Windows tools end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows as a zero in every other byte.
    even, odd = data[0:4096:2], data[1:4096:2]
    for encoding, high, low in (("utf-16-le", odd, even), ("utf-16-be", even, odd)):
        if high.count(0) > max(len(high) / 4, 20 * low.count(0)):
            return encoding
    return None
