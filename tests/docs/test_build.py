"""The manual builds in strict mode, needs no other host, and its reference is complete."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import fairstress
from fairstress.cli.app import app
from tests.docs import pages
from tests.docs.pages import ROOT
from tools.command_reference import commands


def build(root, site):
    command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", str(site)]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    done = build(ROOT, folder)
    assert done.returncode == 0, done.stderr
    return folder


def test_every_page_is_built_with_its_tables_and_lists(site):
    for page in pages.PAGES[1:]:
        html = (site / page.removeprefix("docs/")).with_suffix(".html").read_text("utf-8")
        # MkDocs wants a blank line before a table or list, where GitHub does not.
        for paragraph in re.findall("<p>(.*?)</p>", html, re.S):
            assert not re.search(r"^(\||- |```)", paragraph, re.M), (page, paragraph)


def test_no_page_loads_anything_from_another_host(site):
    loads = r"""(?:\bsrc=|<link[^>]*\bhref=|url\(|@import )["']?((?:https?:)?//[^"')\s]+)"""
    files = [*site.rglob("*.html"), *site.rglob("*.css")]
    assert len(files) > len(pages.PAGES)
    assert [url for file in files for url in re.findall(loads, file.read_text("utf-8"))] == []


def test_the_reference_gives_each_command_all_of_its_flags(site):
    html = (site / "reference/commands.html").read_text("utf-8")
    sections = dict(re.findall(r"<h2[^>]*>([^<]+)(.*?)(?=<h2|\Z)", html, re.S))
    for name, command in commands():
        flags = {flag for p in command.params if not p.hidden for flag in p.opts if flag[0] == "-"}
        cells = " ".join(re.findall("<tr>\n<td><code>(.*?)</code>", sections[name]))
        assert set(re.findall(r"(?<!\w)--?[a-z][a-z-]*", cells)) == flags, name


def test_a_broken_link_a_broken_anchor_and_an_unlisted_page_fail_the_build(tmp_path):
    for name in ("docs", "tools"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)
    (tmp_path / "docs/stray.md").write_text("[a](absent.md) [b](index.md#nowhere)")
    done = build(tmp_path, tmp_path / "site")
    assert done.returncode != 0
    for complaint in ("'absent.md'", "'#nowhere'", "- stray.md", "Aborted with 3 warnings"):
        assert complaint in done.stderr + done.stdout


def test_the_python_reference_has_every_public_name():
    named = {span.partition("(")[0] for span in pages.spans(pages.read("docs/reference/python.md"))}
    public = {*fairstress.__all__, *(name for name in vars(fairstress.Run) if name[0] != "_")}
    assert public - named == set()


def test_the_json_reference_has_the_fields_of_a_result_and_no_others(tmp_path):
    done = CliRunner().invoke(app, ["run", "sim:", "--json", "--out", str(tmp_path / "run")])
    result = json.loads(done.stdout)
    sections = dict(s.split("\n", 1) for s in pages.read("docs/reference/json.md").split("\n## "))
    for title, record in (("A result", result), ("An estimate", result["estimates"][0])):
        first_cells = " ".join(re.findall(r"^\| (.*?) \|", sections[title], re.M))
        assert set(pages.spans(first_cells)) == set(record)
