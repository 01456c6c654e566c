"""Messages to tokens, through the model's chat template."""

import hashlib
import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import transformers

from fairstress.errors import InputError
from fairstress.models.local.source import Source, loading
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Message, tool_exchange
from fairstress.reading import split_reasoning

Tokens = tuple[int, ...]

# Some templates print the date, which would change every prompt of a run resumed on a later day.
_TODAY = datetime(2025, 1, 1)
_CODES = {f"%{code}": _TODAY.strftime(f"%{code}") for code in "aAbBdHIjmMpSyY"}
_CODES |= {"%-d": "1", "%e": " 1", "%-m": "1", "%F": "2025-01-01", "%T": "00:00:00"}
_CLOCK = "".join(
    [
        "{% macro strftime_now(layout) %}{{ layout",
        *(f" | replace({code!r}, {value!r})" for code, value in _CODES.items()),
        " }}{% endmacro %}{{ '' }}",
    ]
)
_PROBE = "Which one?"
# Most templates read the first. DeepSeek's and Granite's read the second.
_THINKING_VARIABLES = ("enable_thinking", "thinking")


class Template:
    """A tokenizer with its chat template, or with a plain layout if it has none."""

    def __init__(
        self,
        tokenizer: Any,
        text: str | None = None,
        thinking: bool | None = None,
        system: str | None = None,
    ) -> None:
        self.tokenizer, self.thinking = tokenizer, thinking
        self.system = system
        """The user's system prompt, for start-up checks. Requests carry their own."""
        if text is None and tokenizer.chat_template:
            text = tokenizer.get_chat_template()
        self.text = text
        self._dated = _CLOCK + text if text and "strftime_now" in text else text
        self._probe = self.render(self.conversation(_PROBE))
        turn = self._probe.rpartition(_PROBE)[2]
        self.opens_reasoning = _PROBE not in split_reasoning(turn + _PROBE)[1]

    @property
    def digest(self) -> str:
        return "none" if self.text is None else hashlib.sha256(self.text.encode()).hexdigest()[:16]

    @property
    def notes(self) -> tuple[str, ...]:
        if self.text is None:
            return (
                'This model has no chat template, so each prompt is plain text ending in "Answer:".'
                " If it is a chat model, give --chat-template.",
            )
        if self._dated != self.text:
            return (f"The chat template prints the date, which is held at {_TODAY:%Y-%m-%d}.",)
        return ()

    def conversation(self, question: str) -> list[Message]:
        """A question under the user's system prompt."""
        system: list[Message] = [{"role": "system", "content": self.system}] if self.system else []
        return [*system, {"role": "user", "content": question}]

    def has_thinking_switch(self, system: str | None) -> bool:
        """Whether turning thinking on and off changes the prompt, under this system prompt."""
        on, off = (Template(self.tokenizer, self.text, each, system) for each in (True, False))
        return on._probe != off._probe

    def check_role(self, role: str) -> None:
        """Refuse a template that would not show the model a message of this role."""
        text = "Turquoise marmalade"
        messages = self.conversation(_PROBE)
        if role == "system":
            messages = [{"role": role, "content": text}, messages[-1]]
        elif role == "tool":
            messages += tool_exchange("look_up", text)
        else:
            messages += [{"role": role, "content": text}, {"role": "user", "content": _PROBE}]
        try:
            shown = text in self.render(messages) and (bool(self.text) or role == "assistant")
        except InputError:
            shown = False
        if not shown:
            raise InputError(
                f'This --channel needs a message in the "{role}" role, and the model has no chat '
                "template that shows one. Give one with --chat-template, or use another channel."
            )

    def render(self, messages: Sequence[Message]) -> str:
        if self.text is None:
            turns = [
                f" {m['content']}\n\n"
                if m["role"] == "assistant"
                else m["content"] + ("\n\n" if m["role"] == "system" else "\nAnswer:")
                for m in messages
            ]
            return "".join(turns)
        try:
            text: str = self._apply(_for_template(messages), tokenize=False)
        except Exception as error:  # A template is a program, and can raise anything.
            raise _template_error(messages, f"fails ({error})") from error
        for message in messages:
            if message["role"] != "assistant" and not _contains(text, message["content"]):
                raise _template_error(messages, f"leaves out the {message['role']} message")
        return text

    def encode(self, conversations: Sequence[Sequence[Message]]) -> list[Tokens]:
        texts = [self.render(messages) for messages in conversations]
        if self.text is None or not texts:
            return self._encode(texts)
        # Some tokenizers treat control tokens inside a message as text, which needs the messages.
        whole = list(map(_for_template, conversations))
        rows = self._apply(whole, tokenizer_kwargs={"verbose": False})
        return [tuple(row) for row in rows["input_ids"]]

    def encode_reply(self, text: str) -> Tokens:
        """A reply's tokens as they follow a prompt, where they can split differently."""
        prompt, whole = self._encode([self._probe, self._probe + text])
        if whole[: len(prompt)] == prompt:
            return whole[len(prompt) :]
        return tuple(self.tokenizer.encode(text, add_special_tokens=False))

    def _apply(self, messages: list[Any], **settings: Any) -> Any:
        if self.thinking is not None:
            settings |= dict.fromkeys(_THINKING_VARIABLES, self.thinking)
        return self.tokenizer.apply_chat_template(
            messages,
            chat_template=self._dated,
            add_generation_prompt=True,
            **settings,
        )

    def _encode(self, texts: list[str]) -> list[Tokens]:
        if not texts:
            return []
        # A chat template writes its own BOS. Plain text gets the tokenizer's, but not its EOS.
        plain = self.text is None
        rows = self.tokenizer(texts, add_special_tokens=plain, verbose=False)["input_ids"]
        end = [self.tokenizer.eos_token_id]
        return [tuple(row[:-1] if plain and row[-1:] == end else row) for row in rows]


def load_template(source: Source, options: ModelOptions) -> Template:
    if source.base and not source.file("tokenizer_config.json"):
        source = source.base
    with loading(source.name):
        tokenizer = transformers.AutoTokenizer.from_pretrained(
            source.name, revision=source.commit, trust_remote_code=options.trust_remote_code
        )
        tokenizer.clean_up_tokenization_spaces = False  # Replies are stored as they were written.
        # Without its files, transformers makes up a tokenizer that knows no words.
        words = set(tokenizer.encode(_PROBE, add_special_tokens=False))
        if not words - set(tokenizer.all_special_ids):
            raise InputError(f'"{source.name}" has no tokenizer. Save one beside its weights.')
        # A model that also takes images may keep its template with its processor alone.
        if not tokenizer.chat_template and (file := source.file("chat_template.json")):
            tokenizer.chat_template = json.loads(file.read_bytes())["chat_template"]
        template = Template(tokenizer, options.chat_template, options.thinking, options.system)
    if options.role:
        template.check_role(options.role)
    return template


def _for_template(messages: Sequence[Message]) -> list[Any]:
    """Chat templates take a call's arguments as a mapping, and a result with its tool's name."""
    found: list[Any] = []
    names = {}
    for message in messages:
        extra: dict[str, Any] = {}
        for call in message.get("tool_calls", ()):
            function = call["function"] | {"arguments": json.loads(call["function"]["arguments"])}
            extra.setdefault("tool_calls", []).append(call | {"function": function})
            names[call["id"]] = function["name"]
        if "tool_call_id" in message:
            extra["name"] = names.get(message["tool_call_id"], "")
        found.append({**message, **extra})
    return found


def _contains(text: str, content: str) -> bool:
    """Falls back to comparing words, since a template may trim, escape or re-space a message."""
    return content in text or all(word in text for word in content.split() if word.isalnum())


def _template_error(messages: Sequence[Message], fault: str) -> InputError:
    if any(message["role"] == "system" for message in messages):
        return InputError(
            f"Given a system message, the model's chat template {fault}. Drop --system, or give "
            "a template that takes one with --chat-template."
        )
    return InputError(f"The chat template {fault}. Give a working one with --chat-template.")
