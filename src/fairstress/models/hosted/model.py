"""A model behind a chat API, whose capabilities are found by a probe."""

import asyncio
import json
import logging
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import httpx2

from fairstress.credentials import masked, with_environment
from fairstress.errors import InputError, RunStopped, SettingRefused
from fairstress.models.hosted import connection, faults, probe, roles
from fairstress.models.hosted.dialect import Capabilities, Dialect, HostedAnswer, with_native_calls
from fairstress.models.hosted.endpoint import Endpoint
from fairstress.models.hosted.faults import Fault
from fairstress.models.hosted.remote import RemoteModel
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Card, Decoding, Reply, Request

_OURS = {
    "model": "Name the model in the command.",
    "messages": "Use --system or --template.",
    "input": "Use --system or --template.",
    "stream": "Replies are read whole.",
    "n": "Use --samples.",
    "max_tokens": "Use --max-tokens.",
    "max_completion_tokens": "Use --max-tokens.",
    "max_output_tokens": "Use --max-tokens.",
}
_THINKS = (
    "This model thinks before it answers, so a call can take a hundred times as many tokens, and "
    "a run can take hours."
)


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


class HostedModel(RemoteModel):
    """The constructor sends the probe: `first` if it is given, or else `probe.PROBE`.

    It takes the first of `dialects` that the server does not refer on to another API.
    """

    def __init__(
        self,
        name: str,
        options: ModelOptions,
        dialects: Sequence[Dialect],
        endpoint: Endpoint,
        client: Any,
        first: Request | None = None,
    ) -> None:
        super().__init__(options, endpoint, client)
        self.name = name
        self.probe_usage = Usage()
        """Tokens of the calls that answer no request: the probe, and health checks."""
        self._watch = roles.ThinkingWatch() if options.role == "tool" else None
        self._reported: str | None = None
        self._thinking = options.thinking
        try:
            self._extra_body = with_environment(options.extra_body)
            for dialect in dialects:
                self._dialect = dialect
                try:
                    self._found = self._learn(first, options)
                    break
                except Fault as fault:
                    if fault.kind != "responses_only" or dialect is dialects[-1]:
                        raise
            self._check_sent(options)
        except BaseException as error:
            self.close()
            if isinstance(error, Fault):
                raise self.connection.explain(error, at_load=True) from None
            raise
        self._reported = self._found.answer.model
        self.probe_reply = self._found.answer.reply
        self.card = self._card(options.thinking)

    def body(self, request: Request, capabilities: Capabilities | None = None) -> dict[str, Any]:
        """What is sent for a request. An extra field that is null removes one of ours."""
        capabilities = capabilities or self._found.capabilities
        if own_tools := self._extra_body.get("tools"):
            request = request._replace(messages=with_native_calls(request.messages))
        ours = self._dialect.write(request, capabilities)
        if own_tools:
            ours.pop("tool_choice", None)
        body = {"model": self.name, **ours, **capabilities.thinking, **self._extra_body}
        for field, switch in capabilities.thinking.items():
            if isinstance(switch, dict) and isinstance(body[field], dict):
                body[field] = switch | body[field]
        return self._dialect.finish({name: v for name, v in body.items() if v is not None})

    def sent(self, request: Request) -> dict[str, str]:
        body = json.dumps(masked(self.body(request)), ensure_ascii=False, indent=2)
        return {f"POST to {self.connection.endpoint.url} (JSON)": self.secrets.in_reply(body)}

    def read(self, document: Mapping[str, Any], request: Request) -> HostedAnswer:
        """The answer in a response, without secrets, if it is still from the same model."""
        try:
            answer = self._dialect.read(document, request)
        except Fault as fault:
            raise Fault(fault.kind, self.secrets.in_error(str(fault))) from None
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            problem = self.secrets.in_error(repr(error))
            raise Fault("lost", f"The reply is not in the API's format: {problem}") from None
        hide, reply = self.secrets.in_reply, answer.reply
        cause = reply.cause and self.secrets.in_error(reply.cause)
        if reply.stop == "error":
            raise Fault("lost", str(cause))
        model = hide(str(answer.model)) if answer.model else None
        if model and self._reported and model != self._reported:
            raise RunStopped(
                f"The server now answers as {model!r}, not {self._reported!r}. Answers of two "
                "models must not be mixed: name a fixed version of the model, or start a new run."
            )
        reply = reply._replace(
            text=reply.text and hide(reply.text),
            reasoning=reply.reasoning and hide(reply.reasoning),
            cause=cause,
        )
        return answer._replace(reply=reply, model=model)

    def as_recorded(self, answer: HostedAnswer) -> Reply:
        """Its reply, unless it was served in another way than the run records."""
        if dropped := sorted(answer.dropped - self._found.answer.dropped):
            raise Fault("unusable", f'This reply was not made with the "{dropped[0]}" asked for')
        if self._thinking is False and probe.reasoned(answer):
            raise Fault("unusable", "The model thought before this reply, despite --thinking off")
        return answer.reply

    async def post(self, path: str, body: dict[str, Any]) -> Any:
        """Send through the SDK, but parse as plain JSON: compatible servers break its types."""
        response = await self.client.post(path, body=body, cast_to=httpx2.Response)
        document = faults.json_in(response.content, self.secrets)
        if fault := faults.in_document(document, self.secrets):
            raise fault
        return document

    def _learn(self, first: Request | None, options: ModelOptions) -> probe.ProbeResult:
        ask = self._ask_probe
        found = probe.learn(ask, first or probe.PROBE, self._dialect, options)
        if options.role:
            return roles.check_role(ask, found, options.role, options.extra_body, bool(first))
        return found

    def _check_sent(self, options: ModelOptions) -> None:
        """Refuse a setting that the run would record, but that does not reach the model."""
        if dropped := sorted(self._found.answer.dropped & set(options.extra_body)):
            raise SettingRefused(
                f'"{dropped[0]}" is not sent to this model. Take it out of --extra-body.'
            )
        wanted = options.temperature
        if wanted is None:
            return
        sent = self.body(Request("", probe.PROBE.messages, Decoding(temperature=wanted)))
        if sent.get("temperature") != wanted:
            own = "temperature" in options.extra_body
            why = "--extra-body replaces it" if own else "the model, as it is set, takes none"
            raise SettingRefused(f"--temperature {wanted:g} cannot be sent: {why}. Drop the flag.")

    async def _call(
        self, request: Request, capabilities: Capabilities | None = None
    ) -> HostedAnswer:
        body = self.body(request, capabilities)
        document = await self.post(self._dialect.path, body)
        answer = self.read(document, request)
        return answer._replace(dropped=answer.dropped | self._dialect.overridden(body, document))

    async def _attempt(self, request: Request) -> Reply:
        answer = await self._call(request)
        if self._watch:
            self._watch.note(request, answer)
        reply = self.as_recorded(answer)
        read = reply.input_tokens
        words = sum(len(message["content"].split()) for message in request.messages)
        # Far fewer tokens than words mean a truncated prompt, unless a stub always reports that.
        if not read or read >= 0.75 * words or read == self.probe_reply.input_tokens:
            return reply
        cause = (
            f"The server cut the prompt: it read {read} tokens of {words} words. "
            "Give it a longer context (in Ollama, OLLAMA_CONTEXT_LENGTH)."
        )
        return reply._replace(text=None, stop="error", margin=None, reasoning=None, cause=cause)

    async def _health_check(self, failing: Request) -> HostedAnswer:
        request = self._found.request
        return await self._probe(request, self._found.capabilities, self._timeout(request))

    async def _disconnect(self) -> None:
        await self.client.close()

    async def _probe(
        self, request: Request, capabilities: Capabilities, timeout: float
    ) -> HostedAnswer:
        answer = await self.connection.call_with_retry(
            lambda: self._call(request, capabilities), timeout
        )
        self.probe_usage = Usage(
            self.probe_usage.input_tokens + (answer.reply.input_tokens or 0),
            self.probe_usage.output_tokens + (answer.reply.output_tokens or 0),
        )
        return answer

    def _ask_probe(self, request: Request, capabilities: Capabilities) -> HostedAnswer:
        """Ollama holds a request while it loads a model, and stops loading if the client leaves."""
        timeout = self._users_timeout or connection.RETRY.loading
        waiting = (
            f"No reply yet from {self.connection.endpoint.url}, which may be loading the model. "
            f"Waiting for up to {timeout:,.0f} s (see --timeout)."
        )

        async def ask() -> HostedAnswer:
            warn = logging.getLogger("fairstress").warning
            notice = asyncio.get_running_loop().call_later(connection.RETRY.notice, warn, waiting)
            try:
                return await self._probe(request, capabilities, timeout)
            finally:
                notice.cancel()

        return self.thread.run(ask())

    def _card(self, thinking: bool | None) -> Card:
        found = self._found
        sent = self.body(probe.PROBE)
        greedy = sent.get("temperature") == 0
        asks_logprobs = sent.get("logprobs") or sent.get("top_logprobs")
        silent = found.answer.reply.text and not found.answer.has_logprobs
        learned = found.capabilities._asdict()
        switch = sorted(learned.pop("thinking"))
        if learned["tool_calls"] == "plain":
            del learned["tool_calls"]
        notes = {
            "Decoding is not known to be greedy: temperature 0 is not sent.": not greedy,
            "The model gives no log-probabilities, so there are no margins.": (
                silent or not asks_logprobs
            ),
            "The server ignores the token cap, so a reply's length and cost have no bound.": (
                not found.keeps_cap
            ),
            "The model takes no system message, so a system prompt opens the user's message.": (
                found.capabilities.system_role == "user"
            ),
            _THINKS + ("" if thinking else " To avoid that, try --thinking off."): found.thought,
            "This model may think before it answers. If it does, a run can take hours.": (
                found.thinks and not found.thought
            ),
            "The model has no switch for thinking, and does not think without one.": (
                thinking is False and not switch
            ),
            "The model has no switch for thinking, and thinks without one.": (
                thinking and not switch
            ),
        }
        return Card(
            identity={
                "api": self._dialect.api,
                "reported_model": self._reported,
                **learned,
                "keeps_token_cap": found.keeps_cap,
                "thinks": found.thought or (found.thinks and "perhaps"),
                **({"thinking_fields": switch} if switch else {}),
            },
            greedy="requested" if greedy else "unknown",
            thinks=found.thinks,
            thinking_budget=probe.thinking_budget(sent),
            notes=tuple(note for note, holds in notes.items() if holds),
        )
