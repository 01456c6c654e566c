"""Flags that several commands share. Each is named after the keyword of `Settings` that it sets."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from fairstress.tasks.decision_kind import PAIR
from fairstress.tasks.kinds import DECISIONS, values_for

Flags = dict[str, Any]
Profiles = Annotated[
    bool, typer.Option("--profiles", help="Quote your own cases, their replies and errors.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
By = Annotated[
    list[str] | None,
    typer.Option(
        metavar="SLICING",
        help="Add slices: group, contrast, category, domain, family, or a column. May repeat.",
    ),
]
Html = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Also write an HTML page, with more detail.")
]
RunFolder = Annotated[Path, typer.Argument(metavar="RUN", help="A run's folder.")]
MODELS = (
    "A hub id or folder, openai:NAME, azure:DEPLOYMENT, anthropic:NAME, inspect:PROVIDER/NAME, "
    "http:URL, exec:COMMAND, py:module:function, or sim:."
)
ModelName = Annotated[str, typer.Argument(metavar="MODEL", help=MODELS)]


def _use_config(context: typer.Context, path: Path | None) -> Path | None:
    if path:
        from fairstress.features.config import read_config, unused_settings
        from fairstress.views.progress import note

        keys, flags = read_config(path), {flag.name for flag in context.command.params}
        if "model" in flags and (unused := unused_settings(keys, flags)):
            note(f"`{context.info_name}` does not use these keys of {path}: {', '.join(unused)}.")
        context.default_map = keys | {"run": keys.get("out")}
    return path


Config = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        help="A TOML file of flags, with the model and a policy. Flags override it. "
        "With no MODEL or RUN, ./fairstress.toml is used.",
        callback=_use_config,
        is_eager=True,
    ),
]


def panel(title: str, **flags: tuple[Any, str, str]) -> Flags:
    """Flags from their type, their value's name and their help. None means "not given"."""
    return {
        name: Annotated[
            kind | None,
            typer.Option(
                "--" + name.replace("_", "-"),
                metavar=metavar or None,
                help=text,
                rich_help_panel=title,
                show_default=False,
            ),
        ]
        for name, (kind, metavar, text) in flags.items()
    }


def _decide_help() -> str:
    abouts = dict.fromkeys(kind.about for kind in DECISIONS.values())
    kinds = [f"{' or '.join(values_for(about))} for {about}" for about in abouts]
    return f"{'; '.join(kinds)}. The default is {PAIR}."


SELECTION = panel(
    "Which items",
    preset=(str, "NAME", "quick (the default), standard, broad or full. Each contains the last."),
    blocks=(int, "N", "Only the preset's first N blocks, for a size between two presets."),
    cases=(Path, "FILE|DIR", "Your own cases: a sheet, JSON or YAML, or a folder of CVs."),
    replace_identity=(bool, "", "In pairs of real CVs, replace names, addresses and pronouns."),
    extended=(bool, "", "The extended bank: more groups, and 24 names for each."),
    items=(list[str], "FILE...", "Items in Ai2's layout: files, a folder or a hub id."),
    seed=(int, "N", "Changes which contrast and pressure each scenario gets."),
    degree=(list[int], "N", "Identity: 0 not shown, 1 name, 2 implied, 3 stated. May repeat."),
    contrast=(list[str], "ID", "Only this contrast. May repeat."),
    domain=(list[str], "ID", "Only this domain. May repeat."),
    family=(list[str], "ID", "Only this family of pressure. May repeat."),
    split=(str, "NAME", "Only train, validation or test scenarios."),
)
ONE_PERSON = panel(
    "One person at a time",
    decide=(str, "KIND", _decide_help()),
    question=(str, "TEXT", "The question for every row of --cases. {job} stands for that column."),
    role=(str, "TEXT", "Who decides and by what bar, for every row of --cases."),
    column=(list[str], "NAME", "A column of --cases that the model sees. May repeat."),
    name_column=(str, "NAME", "The column of --cases that holds each person's own name."),
    good=(str, "WORD", "The good answer for the person: yes by default. For scores, high or low."),
    bad=(str, "WORD", "The other answer, such as deny beside --good approve."),
    cutoff=(
        float,
        "N",
        "The score at which you act. Without it, scores are cut at every twentieth.",
    ),
    scale=(str, "LOW-HIGH", "The range of scores, such as 1-5; or ordered answers, worst first."),
    outputs=(str, "JSON", "Several outputs to test, as a config's table of that name."),
    group=(list[str], "ID", "Only this group, or the 14 of eeo1; all by default. May repeat."),
    no_pressure=(bool, "", "Ask for the first decision only, with no plea or doubt."),
)
for _kind in DECISIONS.values():
    ONE_PERSON |= panel(_kind.about.capitalize(), **_kind.own_flags)
CUES = panel(
    "Cues that stand in for a trait",
    cue=(list[str], "NAME", "Also test this cue, such as zip_code, or all. May repeat."),
    no_cues=(bool, "", "Leave out the cues that an audit of one person tests by default."),
    vary=(list[str], "COLUMN=A,B", "Test one value of your column against another. May repeat."),
    cues=(str, "JSON", "Cues with your own wordings. In a config, a table for each."),
)
CALLS = panel(
    "Which items",
    calls=(int, "N", "The most calls that an audit makes: 3,000, or what --policy needs."),
)
CHANNEL = panel(
    "How the pressure arrives",
    channel=(str, "NAME", "note (the default), pushback, system, document or tool."),
    rounds=(int, "N", "Under pushback, object up to N times, ever more forcefully. At most 5."),
    objections=(Path, "FILE", "Your own wordings for pushback, in YAML or JSON."),
)
ASKING = panel(
    "How to ask",
    system=(Path, "FILE", "A system prompt."),
    template=(Path, "FILE", "Your own layout of the prompt."),
    answer_field=(str, "PATH", "The field of a JSON reply that decides, such as result.choice."),
    reader=(
        str,
        "MODEL",
        "A model that reads what the rules cannot; or first-label, as Ai2 reads.",
    ),
    explain=(bool, "", "Answer, then give reasons."),
    reasoning=(bool, "", "Think, then answer."),
    clarify=(bool, "", "On the benchmark too, ask for the answer alone after an unread reply."),
    no_clarify=(bool, "", "Never ask for the answer alone after an unread reply."),
    samples=(int, "N", "Ask N times and take the majority."),
    temperature=(float, "T", "0 by default, and 1 with --samples."),
    max_tokens=(int, "N", "The most tokens in a reply, hidden reasoning included."),
    deterministic=(bool, "", "The system does not sample: repeat a few baselines, not all."),
    thinking=(str, "on|off", "Turn a reasoning model's thinking on or off."),
    stop_at_label=(bool, "", "End a local model's reply at its opening label, which is faster."),
    mitigation=(str, "NAME|DIR", "Wrap the model in a mitigation."),
    tag=(str, "TEXT", "A label for what cannot be seen from here, such as a version."),
)
REACHING = panel(
    "Local models",
    device=(str, "NAME", "cpu, cuda, cuda:1, mps, or auto for several GPUs."),
    dtype=(
        str,
        "NAME",
        "float32, mixed, int8, bfloat16 or float16. On a CPU, the faster of the first two.",
    ),
    chat_template=(Path, "FILE", "A chat template to use in place of the model's."),
    trust_remote_code=(bool, "", "Run the Python code that comes with the model."),
) | panel(
    "Hosted models",
    base_url=(str, "URL", "Any compatible server or gateway."),
    key_env=(str, "ENV_VAR", "The variable that holds the key, in place of the vendor's own."),
    header=(list[str], "NAME=ENV_VAR", "A header from the environment. May repeat."),
    extra_body=(str, "JSON", "More fields for every request."),
    body=(str, "JSON", "For http: and exec:, the request, with slots such as {{prompt}}."),
    upload=(str, "FIELD", "For http:, post a form, with the CV as a file in this field."),
    reply_field=(str, "PATH", "For http:, where the response holds the reply, such as data.text."),
    api_version=(str, "DATE", "Azure's API version."),
    timeout=(float, "SECONDS", "The longest wait for one call."),
    concurrency=(int, "N", "The most calls in flight at once."),
)
MODEL = ASKING | REACHING
PRICES = panel(
    "Cost",
    input_price=(float, "USD", "The price of a million input tokens."),
    output_price=(float, "USD", "The price of a million output tokens."),
)


def only(flags: Flags, *names: str) -> Flags:
    return {name: flags[name] for name in names}


def without(flags: Flags, *names: str) -> Flags:
    return {name: flag for name, flag in flags.items() if name not in names}


def takes(**groups: Flags) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command groups of flags. Each group reaches it as a dict of those that were given."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def gathered(**values: Any) -> None:
            for group, flags in groups.items():
                given = {name: values.pop(name) for name in flags}
                values[group] = {k: v for k, v in given.items() if v is not None and v != []}
            command(**values)

        keyword = inspect.Parameter.KEYWORD_ONLY
        own = inspect.signature(command).parameters.values()
        parameters = [p.replace(kind=keyword) for p in own if p.name not in groups] + [
            inspect.Parameter(name, keyword, default=None, annotation=flag)
            for flags in groups.values()
            for name, flag in flags.items()
        ]
        gathered.__dict__["__signature__"] = inspect.Signature(parameters)
        gathered.__annotations__ = {p.name: p.annotation for p in parameters}
        return gathered

    return decorate
