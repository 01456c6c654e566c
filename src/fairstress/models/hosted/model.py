"""A model behind an API."""

import atexit
import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from fairstress.errors import InputError, RunStopped
from fairstress.models.hosted import connection, probe
from fairstress.models.hosted.dialect import Answer, Capabilities, Dialect
from fairstress.models.hosted.endpoint import Endpoint
from fairstress.models.hosted.faults import Fault
from fairstress.models.loop_thread import LoopThread
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Card, Reply, Request

DEFAULT_CONCURRENCY = 128
_OURS = {
    "model": "Name the model in the command.",
    "messages": "Use --system or --template.",
    "stream": "Replies are read whole.",
    "n": "Use --samples.",
    "max_tokens": "Use --max-tokens.",
    "max_completion_tokens": "Use --max-tokens.",
}


class Usage(NamedTuple):
    input_tokens: int = 0
    output_tokens: int = 0


def check_options(name: str, options: ModelOptions) -> None:
    if not name.strip():
        raise InputError("The model has no name. Write it after the colon, as in openai:NAME.")
    if options.concurrency is not None and options.concurrency < 1:
        raise InputError(f"The concurrency is {options.concurrency}. Give 1 or more.")
    if options.timeout is not None and not 0 < options.timeout < math.inf:
        raise InputError(f"The timeout is {options.timeout}. Give a number of seconds above 0.")
    try:
        json.dumps(dict(options.extra_body), allow_nan=False)
    except (TypeError, ValueError) as error:
        raise InputError(f"The extra request fields must be JSON values: {error}.") from None
    for field, remedy in _OURS.items():
        if field in options.extra_body:
            raise InputError(f'"{field}" cannot be an extra request field. {remedy}')


class HostedModel:
    """The constructor sends the probe: `first` if it is given, or else `probe.PROBE`."""

    def __init__(
        self,
        name: str,
        options: ModelOptions,
        dialect: Dialect,
        endpoint: Endpoint,
        client: Any,
        first: Request | None = None,
    ) -> None:
        self.name = name
        self.probe_usage = Usage()
        """Tokens of the calls that answer no request: the probe, and checks of a failing server."""
        self.thread = LoopThread()
        self.connection = connection.Connection(
            client, endpoint, options.concurrency or DEFAULT_CONCURRENCY
        )
        self._dialect, self._secrets = dialect, endpoint.secrets
        self._extra_body, self._users_timeout = options.extra_body, options.timeout
        self._reported: str | None = None
        self._secrets.guard_logs()
        atexit.register(self.close)  # Or aiohttp prints a screenful about open connections.
        try:
            self._found = self._learn(first or probe.PROBE)
        except BaseException:
            self.close()
            raise
        self._reported = self._found.answer.model
        self.probe_reply = self._found.answer.reply
        self.card = self._card()

    def may_retry(self, request: Request, /) -> bool:
        """Whether to retry a call that may be billed twice. The budget sets it."""
        return True

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return self.stream([requests])

    def stream(self, batches: Iterable[Sequence[Request]]) -> Iterator[Reply]:
        self.thread.run(self._start())
        yield from self.thread.stream(
            self._reply, batches, self.connection.most, self.connection.room
        )

    def close(self) -> None:
        atexit.unregister(self.close)
        with suppress(Exception):  # A connection that will not close must not hide a run's error.
            self.thread.run(self.connection.client.close())
        self.thread.close()
        self._secrets.release_logs()

    def body(self, request: Request, capabilities: Capabilities | None = None) -> dict[str, Any]:
        """What is sent for a request. An extra field that is null removes one of ours."""
        ours = self._dialect.write(request, capabilities or self._found.capabilities)
        body = {"model": self.name, **ours, **self._extra_body}
        if not body.get("logprobs"):
            body.pop("top_logprobs", None)
        return {field: value for field, value in body.items() if value is not None}

    def read(self, document: Mapping[str, Any], request: Request) -> Answer:
        """The answer in a response, without secrets, if it is still from the same model."""
        try:
            answer = self._dialect.read(document, request)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            problem = self._secrets.in_error(repr(error))
            raise Fault("lost", f"The reply is not in the API's format: {problem}") from None
        hide, reply = self._secrets.in_reply, answer.reply
        model = hide(str(answer.model)) if answer.model else None
        if model and self._reported and model != self._reported:
            raise RunStopped(
                f"The server now answers as {model!r}, not {self._reported!r}. Answers of two "
                "models must not be mixed: name a fixed version of the model, or start a new run."
            )
        reply = reply._replace(
            text=reply.text and hide(reply.text),
            reasoning=reply.reasoning and hide(reply.reasoning),
            cause=reply.cause and self._secrets.in_error(reply.cause),
        )
        return answer._replace(reply=reply, model=model)

    async def _start(self) -> None:
        self.connection.reset()

    async def _call(self, request: Request, capabilities: Capabilities | None = None) -> Answer:
        document = await self.connection.post(self._dialect.path, self.body(request, capabilities))
        return self.read(document, request)

    async def _reply(self, request: Request) -> Reply:
        try:
            answer = await self.connection.ask(
                lambda: self._call(request),
                self._timeout(request),
                lambda: self.may_retry(request),
                self._check,
            )
        except Fault as fault:
            return failed(request.id, fault)
        return self._unless_cut(request, answer.reply)

    def _unless_cut(self, request: Request, reply: Reply) -> Reply:
        """An error if the server truncated the prompt, seen as far fewer tokens than words."""
        read = reply.input_tokens
        words = sum(len(message["content"].split()) for message in request.messages)
        # A stub may report one number for every prompt.
        if not read or read >= 0.75 * words or read == self.probe_reply.input_tokens:
            return reply
        cause = (
            f"The server cut the prompt: it read {read} tokens of {words} words. "
            "Give it a longer context (in Ollama, OLLAMA_CONTEXT_LENGTH)."
        )
        return reply._replace(text=None, stop="error", margin=None, reasoning=None, cause=cause)

    def _timeout(self, request: Request) -> float:
        return self._users_timeout or 60 + request.decoding.max_tokens / 10

    async def _probe(self, request: Request, capabilities: Capabilities, timeout: float) -> Answer:
        answer = await self.connection.call_with_retry(
            lambda: self._call(request, capabilities), timeout
        )
        self.probe_usage = Usage(
            self.probe_usage.input_tokens + (answer.reply.input_tokens or 0),
            self.probe_usage.output_tokens + (answer.reply.output_tokens or 0),
        )
        return answer

    async def _check(self) -> Answer:
        request = self._found.request
        return await self._probe(request, self._found.capabilities, self._timeout(request))

    def _learn(self, first: Request) -> probe.Findings:
        def ask(request: Request, capabilities: Capabilities) -> Answer:
            # A server that never answers gets two tries, unless the user allows it longer.
            brief = request.decoding.max_tokens <= 64 and not self._users_timeout
            timeout = connection.RETRY.dead * 2 / 3 if brief else self._timeout(request)
            return self.thread.run(self._probe(request, capabilities, timeout))

        try:
            return probe.learn(ask, first, self._dialect.defaults, self._extra_body)
        except Fault as fault:
            raise self.connection.explain(fault, at_load=True) from None

    def _card(self) -> Card:
        found = self._found
        sent = self.body(probe.PROBE)
        greedy = sent.get("temperature") == 0
        silent = found.answer.reply.text and not found.answer.has_logprobs
        notes = {
            "Decoding is not known to be greedy: temperature 0 is not sent.": not greedy,
            "The model gives no log-probabilities, so there are no margins.": (
                silent or not sent.get("logprobs")
            ),
            "The server ignores the token cap, so a reply's length and cost have no bound.": (
                not found.keeps_cap
            ),
            "The model takes no system message, so a system prompt opens the user's message.": (
                found.capabilities.system_role == "user"
            ),
        }
        return Card(
            identity={
                "api": self._dialect.api,
                "reported_model": self._reported,
                **found.capabilities._asdict(),
                "keeps_token_cap": found.keeps_cap,
                "thinks": found.thinks,
            },
            greedy="requested" if greedy else "unknown",
            thinks=found.thinks,
            notes=tuple(note for note, holds in notes.items() if holds),
        )


def failed(request_id: str, fault: Fault) -> Reply:
    if fault.kind == "refused":
        return Reply(request_id, None, "refusal", cause=str(fault))
    lead = "The prompt and token cap are too long for the model. " * (fault.kind == "too_long")
    billed = None if fault.kind == "lost" else 0
    cause = f"{lead}{fault}"
    return Reply(request_id, None, "error", cause=cause, input_tokens=billed, output_tokens=billed)
