"""Runs every ```python block of the manual, a page at a time. ```python notest is left out."""

import inspect
import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from toollab import backends
from toollab.agent.loop import loop

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("**/*.md"))]
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?![a-z]+:|#)([^)#\s]+)")
SMALL_MODEL = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"
STAND_INS = {}  # kept apart, so that no other test takes the small model for `local`


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(text_of(p))], ids=lambda p: p.name
)
def test_the_examples_run(page, monkeypatch):
    load = backends._load
    monkeypatch.setattr(backends, "_loaded", STAND_INS)
    monkeypatch.setattr(
        backends,
        "_load",
        lambda name, *rest: load(SMALL_MODEL if name.startswith("local") else name, *rest),
    )
    module = ModuleType("docs_page")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    text = text_of(page)
    for block in BLOCK.finditer(text):
        padding = "\n" * text.count("\n", 0, block.start(1))  # a failure names the page's own line
        exec(compile(padding + block[1], page, "exec"), vars(module))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text_of(page), flags=re.DOTALL)
    assert [link for link in LINK.findall(prose) if not (page.parent / link).exists()] == []


def test_the_architecture_page_shows_the_real_loop():
    assert inspect.getsource(loop) in text_of(ROOT / "docs" / "architecture.md")
