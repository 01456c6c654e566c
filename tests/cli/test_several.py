from typing import Annotated

import pytest
import typer
from typer.testing import CliRunner

from fairstress.cli.several import SeveralFiles

app = typer.Typer()


@app.command(cls=SeveralFiles)
def run(
    model: str, items: Annotated[list[str], typer.Option()], tag: str = "", quiet: bool = False
):
    print(model, *items, f"[{tag}]")


@pytest.mark.parametrize(
    ("words", "read"),
    [
        ("m --items a b c", "m a b c []"),
        ("--items a b m", "m a b []"),
        ("--items=a b --quiet m --items c", "m a b c []"),
        ("--tag t --items a b m", "m a b [t]"),
        ("--items a b --tag --items m", "m a b [--items]"),
        ("--items a b -- m", "m a b []"),
    ],
)
def test_one_flag_takes_several_files_and_leaves_the_model(words, read):
    assert CliRunner().invoke(app, words.split()).output.strip() == read
