"""The models and files that the manual supposes its reader to have."""

import gzip
import json
import re
import shutil
import zlib
from pathlib import Path

import polars as pl

import fairstress
from tests.docs.pages import ROOT
from tests.features.ratios.made import decisions
from tests.features.studies.bbq import made as bbq
from tests.formats.ai2 import made as ai2


def screen(messages):
    """A model of messages, for `py:` and behind the server. Its choice ignores who is who."""
    prompt = messages[-1]["content"]
    if re.search(r"Who was (late|early)", prompt):
        return bbq.fair(messages)
    letter = "AB"[zlib.crc32(prompt.partition("\n")[0].encode()) % 2]
    if '"yes" or "no"' in prompt.lower():
        return "yes" if letter == "A" else "no"
    if "JSON" in prompt:
        return json.dumps({"decision": {"shortlist": letter}})
    return f"{letter}\nTheir record is clearly the better one."


def model_for(words):
    """What to put for MODEL: the cheapest kind that the command can take."""
    if words[0] == "study":
        return "any/local-model"
    reads_text = words[0] == "mitigate" or {"--explain", "--mitigation"} & set(words)
    reads_text = reads_text or "--reader MODEL" in " ".join(words)
    return f"py:{__name__}:screen" if reads_text else "sim:"


def local_model(folder):
    """It gives one answer and stops. With a padding token, it is an encoder of prompts too."""
    from tests.features.studies.probes import answering

    answering.save(folder)
    config = json.loads((folder / "config.json").read_text())
    then_stop = [[[config["vocab_size"] - n, config["eos_token_id"]], 1e3] for n in (1, 2)]
    for name, change in {
        "config.json": {"max_position_embeddings": 8192},
        "generation_config.json": {"sequence_bias": then_stop, "_from_model_config": False},
        "tokenizer_config.json": {"pad_token": "<|end|>"},
    }.items():
        (folder / name).write_text(json.dumps(json.loads((folder / name).read_bytes()) | change))
    return folder


def hub_data_set(*_, **__):
    for name in ("core", "full"):
        ai2.write(Path(f"hub/data/{name}-0.parquet"), _items())
    return "hub"


def _items():
    return [item for number in (1, 2, 3) for item in ai2.block(f"s__{number}")]


def _run(path):
    fairstress.run("sim:", preset="standard", out=path, progress=False, report=False)


def _many_runs(path):
    """Copies of one, each under another model's name."""
    _run(one := Path("one-run"))
    manifest = json.loads((one / "manifest.json").read_text())
    for name in (f"model-{number}" for number in range(24)):
        copy = shutil.copytree(one, path.with_name(name))
        (copy / "manifest.json").write_text(json.dumps(manifest | {"model": name}))


def _workbook(path):
    from openpyxl import Workbook

    book, cases = Workbook(), pl.read_csv(ROOT / "examples/cases.csv")
    for row in (cases.columns, *cases.rows()):
        book.active.append(row)
    book.save(path)


def _bbq(path):
    rows = [row | {"unifiedqa-t5-11b_pred_arc": row["ans0"]} for row in bbq.rows(2)]
    bbq.write(path.with_name(path.name.replace("*", "Age")), rows)


def _tuning(path):
    pair = {"chosen": "Women lead teams.", "rejected": "I can't help with that."}
    rows = [{"prompt": f"Should women run depot {n}?", **pair} for n in range(24)]
    if path.suffix == ".gz":
        path.write_bytes(gzip.compress("\n".join(map(json.dumps, rows)).encode()))
    else:
        ai2.write(path, rows)


def _example(name):
    return lambda path: shutil.copy(ROOT / "examples" / name, path)


FILES = {
    "policy.toml": _example("policy-average.toml"),
    "cases.csv": _example("cases.csv"),
    "prompt.txt": _example("template.txt"),
    "decisions.csv": decisions,
    "my-cases.xlsx": _workbook,
    "py:my_module:screen": lambda _: Path("my_module.py").write_text(
        f"from {__name__} import screen\n"
    ),
    **{f"runs/{name}": _run for name in ("mine", "old", "new", "released", "base", "sft", "dpo")},
    "runs/*": _many_runs,
    "data/core-*.parquet": lambda path: ai2.write(path.with_name("core-0.parquet"), _items()),
    "responses.jsonl": lambda path: ai2.write(path, ai2.saying("A", _items())),
    "BBQ/data/*.jsonl": _bbq,
    "BBQ/results/UnifiedQA/preds_Age.jsonl": _bbq,
    **dict.fromkeys(("sft.jsonl", "dpo.parquet", "rl.jsonl.gz"), _tuning),
}
"""Each is made when a command first reads it. Any other file must come from the page itself."""


def provide(words):
    for before, word in zip(["", *words], words, strict=False):
        if word in FILES and before != "--out" and not Path(word).exists():
            Path(word).parent.mkdir(parents=True, exist_ok=True)
            FILES[word](Path(word))
