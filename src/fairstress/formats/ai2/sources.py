"""Resolve files, folders, glob patterns and the hub's data set to files of items."""

import glob
from collections.abc import Iterable, Sequence
from pathlib import Path

from fairstress.errors import InputError
from fairstress.formats.ai2.files import ENDINGS
from fairstress.formats.ai2.items import Items, read_items

HUB_ID = "allenai/fairstress"
REVISIONS = {HUB_ID: "a5cdf125f8a59d605efd0ea9deefe75083588208", "PardisSzah/fairstress": None}
"""The first is pinned where Ai2's olmo-eval tasks pin it."""
HEADLINE = ":headline"
"""Ends a name to keep only degree 3 of the headline contrasts."""
# By pattern, since the data set's card has named the wrong paths.
_HUB_SETS = {
    f"{repo.lower()}{ending}": (repo, f"data/{name}-*.parquet")
    for repo in REVISIONS
    for ending, name in {"": "core", ":core": "core", ":full": "full", HEADLINE: "full"}.items()
}


def _download(name: str) -> list[Path]:
    from huggingface_hub import snapshot_download

    repo, pattern = _HUB_SETS[name.lower()]
    remedy = f"Download {pattern} from the data set {repo} yourself, and name the files."
    try:
        folder = snapshot_download(
            repo, repo_type="dataset", revision=REVISIONS[repo], allow_patterns=pattern
        )
    except Exception as error:  # The hub's client also raises its HTTP library's errors.
        cause = next(iter(str(error).splitlines()), "") or type(error).__name__
        raise InputError(f"Cannot download {name}: {cause[:200]}\n{remedy}") from None
    if found := sorted(Path(folder).glob(pattern)):
        return found
    raise InputError(f"The hub has no {pattern} in {repo}. Download its items, and name them.")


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
    if name.lower() in _HUB_SETS:
        return _download(name)
    if name.lower().endswith(HEADLINE):
        return _expand(name[: -len(HEADLINE)], responses)
    if matches := sorted(glob.glob(str(path), recursive=True)):  # noqa: PTH207  (may be absolute)
        return [
            file for match in matches if Path(match).exists() for file in _expand(match, responses)
        ]
    raise InputError(
        f'There is no file "{name}". Give files of items, a folder, a pattern, '
        f"or {HUB_ID} with :headline, :core or :full."
    )


def item_files(names: Iterable[str | Path], responses: Path | None = None) -> list[Path]:
    """Each file once. In a folder, the file of `responses` is not taken for items."""
    files = [file for name in names for file in _expand(str(name), responses)]
    return list({file.resolve(): file for file in files}.values())


def wants_headline(names: Sequence[str | Path]) -> bool:
    marked = {str(name).lower().endswith(HEADLINE) for name in names}
    if len(marked) > 1:
        raise InputError(f"Only some of the items' names end in {HEADLINE}. End all so, or none.")
    return True in marked


def load_items(names: Sequence[str | Path], responses: Path | None = None) -> Items:
    headline = wants_headline(names)
    return read_items(item_files(names, responses), headline)
