"""Write the files that a command was asked for, without harming those that it reads."""

from collections.abc import Iterable
from pathlib import Path

from fairstress.errors import InputError
from fairstress.storage.manifest import NAME
from fairstress.storage.run_folder import ANSWERS, BANK, PEOPLE


def check_output(path: Path, runs: Iterable[Path | None], others: Iterable[Path] = ()) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give the name of a file to write.")
    own = [run / name for run in runs if run for name in (NAME, BANK, PEOPLE, ANSWERS)]
    if any(path.resolve().is_relative_to(kept.resolve()) for kept in (*own, *others)):
        raise InputError(f"Writing {path} would harm a file that this command uses. Name another.")


def check_page(
    path: Path, runs: Iterable[Path] = (), others: Iterable[Path] = (), flag: str = "--html"
) -> None:
    """The ending also keeps a slip of the hand from replacing a manifest or a user's cases."""
    remedy = f"Give {flag} a file's name, such as report.html."
    if path.is_dir():
        raise InputError(f"{path} is a folder. {remedy}")
    check_output(path, runs, others)
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path} does not end in .html. {remedy}")


def write_output(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Name another file.") from None
