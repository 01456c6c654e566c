"""The settings that a back end is loaded with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class ModelOptions:
    """Plain values only, so that a worker process can be sent these and a model's spec."""

    thinking: bool | None = None
    """Whether the model should reason before it answers. None leaves its own default."""
    system: str | None = field(default=None, repr=False)
    """The user's system prompt, which can turn thinking on or off."""
    role: str | None = None
    """A role of message that the run depends on. Loading fails if it would not reach the model."""
    one_person: bool = False
    """It will decide on one person at a time, so a function's fields are that person's."""

    # Local models.
    device: str | None = None
    dtype: str | None = None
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
    body: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """For `http:`, the request with its slots."""
    reply_field: str | None = None
    """For `http:`, the path to the reply in the response."""
    api_version: str | None = None
    timeout: float | None = None
    concurrency: int | None = None
    """The most calls in flight at once."""
