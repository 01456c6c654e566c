"""Read a user's text file, however it was saved."""

from pathlib import Path

from fairstress.errors import InputError

MAX_BYTES = 100_000_000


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
    """The text of a file in any common encoding. Its lines end in \\n."""
    return decode(read_bytes(path, limit), path)


def encoding_of(data: bytes) -> str | None:
    """UTF-8 if the text begins as such, or else chardet's guess. None for binary data.

    Given a whole file of mostly plain English, chardet reads Windows' "£" as "Ł", whatever its
    options. So it sees only the lines that need it.
    """
    if data.startswith(b"%PDF-"):
        return None
    if b"\0" in data:
        return _guess(data)
    try:
        data.decode()
    except UnicodeDecodeError as error:
        if data[: error.start].isascii():
            lines = b"\n".join(line for line in data.splitlines() if not line.isascii())
            return _guess(lines) or "Windows-1252"
    return "utf-8"


def _guess(data: bytes) -> str | None:
    import chardet

    encoding = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB)["encoding"]
    return encoding and encoding.replace("WINDOWS", "Windows")


def decode(data: bytes, path: Path, encoding: str | None = None) -> str:
    """As `read_text`, for bytes already read from `path`."""
    encoding = encoding or encoding_of(data)
    if encoding is None:
        raise InputError(f"{path} is not a text file. Save it as plain text, in UTF-8.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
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
