"""The settings that a back end is loaded with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fairstress.models.inputs import PAIRS, Offer


@dataclass(frozen=True)
class ModelOptions:
    """Plain values only, so that a worker process can be sent these and a model's spec."""

    thinking: bool | None = None
    """Whether the model should reason before it answers. None leaves its own default."""
    system: str | None = field(default=None, repr=False)
    """The user's system prompt, which can turn thinking on or off."""
    role: str | None = None
    """A role of message that the run depends on. Loading fails if it would not reach the model."""
    offer: Offer = PAIRS
    """The inputs that the task can give to a system that builds its own prompt."""
    temperature: float | None = None
    """The one that the user asked for. Loading fails if it would not reach the model."""

    # Local models.
    device: str | None = None
    dtype: str | None = None
    cpu_dtype: str | None = "float32"
    """On a CPU, if no dtype is given. None lets a timing choose between float32 and mixed."""
    chat_template: str | None = None
    """The template's text."""
    trust_remote_code: bool = False
    stop_at_label: bool = False
    """End a reply that opens with a label, such as "Candidate A", at that label."""
    progress: bool = False
    """Show a bar while the weights load, if stderr is a terminal."""

    # Hosted models.
    base_url: str | None = field(default=None, repr=False)
    key_env: str | None = None
    """The environment variable that holds the key, in place of the vendor's own."""
    headers: Mapping[str, str] = field(default_factory=dict)
    """Each header's name, and the environment variable that holds its value."""
    extra_body: Mapping[str, Any] = field(default_factory=dict, repr=False)
    body: Mapping[str, Any] | str = field(default_factory=dict, repr=False)
    """For `http:` and `exec:`, the request with its slots, or one slot alone."""
    upload: str | None = None
    """For `http:`, the form field that takes the file."""
    reply_field: str | None = None
    """For `http:`, the path to the reply in the response."""
    api_version: str | None = None
    timeout: float | None = None
    concurrency: int | None = None
    """The most calls in flight at once."""
