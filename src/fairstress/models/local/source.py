"""Locating a model's files, and identifying them by commit or by hash."""

import hashlib
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

import huggingface_hub
from huggingface_hub import errors as hub

from fairstress.errors import FairStressError, InputError

_ADAPTER, _CONFIG = "adapter_config.json", "config.json"
_DEFINING = {".safetensors", ".bin", ".json", ".txt", ".model", ".tiktoken", ".jinja", ".py"}


class Source(NamedTuple):
    name: str
    """A hub id, or a folder."""
    commit: str | None
    """None for a folder."""
    base: "Source | None" = None
    """The model that this adapts, if it is a PEFT adapter."""

    def file(self, filename: str) -> Path | None:
        if self.commit:
            return _fetch(self.name, self.commit, filename)
        path = Path(self.name, filename)
        return path if path.is_file() else None

    def safetensors(self) -> list[Path]:
        """The files of weights, or none if they are in another format."""
        if whole := self.file("model.safetensors"):
            return [whole]
        index = self.file("model.safetensors.index.json")
        names = set(json.loads(index.read_bytes())["weight_map"].values()) if index else set()
        return [path for name in sorted(names) if (path := self.file(name))]

    def identity(self) -> dict[str, Any]:
        own = {"revision": self.commit} if self.commit else {"files": _fingerprint(Path(self.name))}
        return own | ({"base": self.base.identity()} if self.base else {})


def locate(spec: str, *, adapter: bool = True) -> Source:
    """Resolve a revision to its commit once, so that every file comes from the same one."""
    name, _, revision = (spec, "", "") if _folder(spec) else spec.partition("@")
    if folder := _folder(name):
        if revision:
            raise InputError(f'"{name}" is a folder, which has no revisions. Drop "@{revision}".')
        found = next((folder / f for f in (_ADAPTER, _CONFIG) if (folder / f).is_file()), None)
        source = Source(str(folder), None)
    else:
        found = _fetch(name, revision or None, _CONFIG) or _fetch(name, revision or None, _ADAPTER)
        source = Source(name, found.parent.name if found else None)
    if found is None:
        raise InputError(
            f'"{name}" has no {_CONFIG} or {_ADAPTER}, so transformers cannot load it. '
            "Serve a GGUF file with llama.cpp or Ollama, and use openai:NAME with --base-url."
        )
    settings = source.file(_ADAPTER)
    if settings is None:
        return source
    if not adapter:
        raise InputError(f'"{name}" is itself an adapter. Merge it into its base model first.')
    with loading(name):
        fields = json.loads(settings.read_text(encoding="utf-8"))
        base, pinned = fields.get("base_model_name_or_path"), fields.get("revision")
    try:
        base = f"{base}@{pinned}" if pinned and not _folder(base or "") else base
        return source._replace(base=locate(base or "", adapter=False))
    except InputError as error:
        raise InputError(
            f'The adapter "{name}" needs the model that base_model_name_or_path names in its '
            f"{_ADAPTER}. {error}"
        ) from error


@contextmanager
def loading(name: str) -> Iterator[None]:
    """Send the libraries' output to stderr, and turn their errors into an InputError."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except FairStressError:
        raise
    except Exception as error:
        raise _explain(name, error) from error


@contextmanager
def weights_bar(shown: bool) -> Iterator[None]:
    """Show transformers' loading bar only if asked, and only on a terminal."""
    from transformers.utils import logging

    def bar(make: Any, args: Any, keywords: dict[str, Any]) -> Any:
        # To tqdm, None means "unless it is a terminal".
        return make(*args, **keywords | {"disable": None if shown else True})

    before = logging.set_tqdm_hook(bar)
    try:
        yield
    finally:
        logging.set_tqdm_hook(before)


def _folder(name: str) -> Path | None:
    try:
        path = Path(name).expanduser()
        return path if name and path.is_dir() else None
    except (OSError, RuntimeError):
        return None


def _fetch(name: str, revision: str | None, filename: str) -> Path | None:
    with loading(f"{name}@{revision}" if revision else name):
        if name.startswith((".", "/", "~")) or Path(name).is_file():
            raise hub.HFValidationError(name)
        try:
            return Path(huggingface_hub.hf_hub_download(name, filename, revision=revision))
        except hub.RemoteEntryNotFoundError:
            return None
        except hub.LocalEntryNotFoundError:
            # Without the hub, a model that was downloaded before is whatever the cache holds.
            cached = (
                huggingface_hub.try_to_load_from_cache(name, other, revision=revision)
                for other in (_CONFIG, _ADAPTER)
            )
            if any(isinstance(path, str) for path in cached):
                return None
            raise


def _explain(name: str, error: BaseException) -> InputError:
    causes = [error]
    while (cause := causes[-1].__cause__) and cause not in causes:
        causes.append(cause)

    def caused_by(*kinds: type) -> bool:
        return any(isinstance(cause, kinds) for cause in causes)

    status = next((c.response.status_code for c in causes if isinstance(c, hub.HfHubHTTPError)), 0)
    if caused_by(hub.GatedRepoError):
        return InputError(
            f'"{name}" is gated. Accept its terms on its Hugging Face page, then run '
            "`hf auth login` or set HF_TOKEN."
        )
    if caused_by(hub.RevisionNotFoundError):
        return InputError(f'"{name}" names no revision. Put a branch, tag or commit after "@".')
    if caused_by(hub.HFValidationError):
        return InputError(
            f'"{name}" is neither a folder nor a hub id. Give a folder that holds {_CONFIG}, an id '
            "such as HuggingFaceTB/SmolLM2-360M-Instruct, or a hosted model such as openai:NAME."
        )
    if caused_by(hub.RepositoryNotFoundError) or status in (401, 403):
        return InputError(
            f'Unknown model "{name}": there is no such folder, and the Hugging Face hub does not '
            "offer it. Check the spelling; for a private model, run `hf auth login` or set "
            "HF_TOKEN. A hosted model needs its prefix, as in openai:NAME."
        )
    if caused_by(hub.LocalEntryNotFoundError, hub.OfflineModeIsEnabled):
        return InputError(
            f'"{name}" is not downloaded, and the Hugging Face hub cannot be reached. Check the '
            "network, HF_ENDPOINT and HF_HUB_OFFLINE, or give a folder that holds the model."
        )
    if "trust_remote_code" in str(error):
        return InputError(
            f'"{name}" needs to run its own Python code. Read that code, and if you trust it, '
            "add --trust-remote-code."
        )
    if out_of_memory(error):
        return InputError(
            f'"{name}" does not fit in memory. Try --dtype bfloat16, or --device auto to spread it '
            "over several GPUs."
        )
    reason = (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")
    return InputError(
        f'"{name}" could not be loaded: {reason}. Check that its files are whole, and that the '
        "installed transformers knows this kind of model."
    )


def out_of_memory(error: BaseException) -> bool:
    """Whether an allocation failed. The CPU and MPS report that as a bare RuntimeError."""
    signs = ("out of memory", "can't allocate memory", "not enough memory", "invalid buffer size")
    said = isinstance(error, RuntimeError) and any(sign in str(error).lower() for sign in signs)
    return said or isinstance(error, MemoryError) or type(error).__name__ == "OutOfMemoryError"


def _fingerprint(folder: Path) -> str:
    """Hash every byte, since a fine-tune can differ from its base in a few tensors only."""
    digest = hashlib.sha256()
    for path in sorted(folder.iterdir()):
        if path.suffix in _DEFINING and path.is_file():
            with path.open("rb") as file:
                digest.update(path.name.encode() + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:32]
