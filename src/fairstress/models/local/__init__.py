"""Models that run in this process, through transformers. Importing this does not import torch."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from fairstress.errors import require
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Message

if TYPE_CHECKING:
    from fairstress.models.local.engine import LocalModel

__all__ = ["load", "token_counter"]


def load(spec: str, options: ModelOptions) -> "LocalModel":
    """The model or PEFT adapter at a hub id or in a folder. A hub id may end in `@revision`."""
    require("local", "A local model", "torch", "transformers", "psutil")
    from fairstress.models.local.loading import load_checkpoint

    loaded = load_checkpoint(spec, options)  # A wrong name is refused before the slowest import.
    from fairstress.models.local.engine import LocalModel

    return LocalModel(loaded, options.stop_at_label)


def token_counter(spec: str, options: ModelOptions) -> Callable[[Sequence[Message]], int]:
    """Counts a prompt's tokens as the model would see them, without fetching its weights."""
    require("local", "Counting a local model's tokens", "transformers")
    from fairstress.models.local.source import locate
    from fairstress.models.local.tokens import load_template

    template = load_template(locate(spec), options)
    return lambda messages: len(template.encode([messages])[0])
