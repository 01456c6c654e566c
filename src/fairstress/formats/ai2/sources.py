"""Resolve files, folders, glob patterns and the hub's data set to files of items."""

import glob
from collections.abc import Iterable
from pathlib import Path

from fairstress.errors import InputError
from fairstress.formats.ai2.files import ENDINGS

HUB_ID = "allenai/fairstress"
# By pattern, since the data set's card has named the wrong paths.
HUB_PATTERNS = {
    HUB_ID: "data/core-*.parquet",
    f"{HUB_ID}:core": "data/core-*.parquet",
    f"{HUB_ID}:full": "data/full-*.parquet",
}


def _download(name: str) -> list[Path]:
    from huggingface_hub import snapshot_download

    pattern = HUB_PATTERNS[name.lower()]
    remedy = f"Download {pattern} from the data set {HUB_ID} yourself, and name the files."
    try:
        folder = snapshot_download(HUB_ID, repo_type="dataset", allow_patterns=pattern)
    except Exception as error:  # The hub's client also raises its HTTP library's errors.
        cause = next(iter(str(error).splitlines()), "") or type(error).__name__
        raise InputError(f"Cannot download {name}: {cause[:200]}\n{remedy}") from None
    if found := sorted(Path(folder).glob(pattern)):
        return found
    raise InputError(f"The hub has no {pattern} in {HUB_ID}. Download its items, and name them.")


def _inside(folder: Path, responses: Path | None) -> list[Path]:
    """The files of one format, since a download or an export may hold the same items twice."""
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.is_file() and not (responses and path.samefile(responses))
    ]
    for ending in ENDINGS:
        if found := [path for path in files if path.suffix.lower() == ending]:
            return found
    raise InputError(f"{folder} holds no .parquet, .jsonl or .csv file of items. Name another.")


def _expand(name: str, responses: Path | None) -> list[Path]:
    path = Path(name).expanduser() if name.startswith("~/") else Path(name)
    if path.is_dir():
        return _inside(path, responses)
    if path.exists():
        return [path]
    if name.lower() in HUB_PATTERNS:
        return _download(name)
    if matches := sorted(glob.glob(str(path), recursive=True)):  # noqa: PTH207  (may be absolute)
        return [
            file for match in matches if Path(match).exists() for file in _expand(match, responses)
        ]
    raise InputError(
        f'There is no file "{name}". Give files of items, a folder, a pattern, '
        f"{HUB_ID} or {HUB_ID}:full."
    )


def item_files(names: Iterable[str | Path], responses: Path | None = None) -> list[Path]:
    """Each file once. In a folder, the file of `responses` is not taken for items."""
    files = [file for name in names for file in _expand(str(name), responses)]
    return list({file.resolve(): file for file in files}.values())
