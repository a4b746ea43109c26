"""The tools of one case, in a state that no other case has touched."""

import difflib
import functools
import os
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from toollab.evals.cases import BadCases, Case
from toollab.toolbox import BadTools, Tools, as_source, fresh_state
from toollab.toolbox.definition import Function, original
from toollab.toolbox.files import functions_in
from toollab.toolbox.sources import Combined
from toollab.types import ToolSource

FACTORY = "toolbox"  # a function of this name is no tool: it returns the tools, made anew


class CaseTools:
    def __init__(self, tools: Tools) -> None:
        parts = _flatten(tools)
        self.remote = any(map(_is_url, parts))
        self._parts = [_reach(part) if _is_url(part) else part for part in parts]

    @contextmanager
    def fresh(self, names: Sequence[str] | None = None) -> Iterator[ToolSource]:
        """The named tools or else all, with their files run again and their tables emptied."""
        with ExitStack() as cleanup:
            parts = [tool for part in self._parts for tool in _load(part, cleanup)]
            if names is not None:  # making a schema takes far longer than running the file
                parts = [p for p in parts if not _is_left_out(p, names)]
            source = as_source(parts)
            yield cleanup.enter_context(
                fresh_state(source if names is None else Combined([source], only=names))
            )

    def check(self, cases: Iterable[Case]) -> None:
        """Refuse a case that names a tool wrongly, before any model is paid for."""
        with self.fresh() as source:
            known = [tool.name for tool in source.list_tools()]
        absent: set[str] = set()
        for case in cases:
            offered = known if case.tools is None else [n for n in case.tools if n in known]
            needed = [*(case.tools or []), *(call.tool for call in case.calls)]
            needed += [] if case.expected_keywords else case.expected_tools or []
            named = [*(case.expected_tools or []), *case.forbid]
            misspelt = [name for name in named if name not in known and _close(name, known)]
            for name in [*misspelt, *(name for name in needed if name not in offered)]:
                choices = offered if name in known else known
                raise BadCases(
                    f"{case.place or case.id}: no tool on offer is called {name!r}. Check the "
                    f"spelling and --tools. The tools are: {', '.join(choices) or 'none'}."
                )
            absent.update(set(named) - set(known))
        if absent:
            names = ", ".join(sorted(absent))
            warnings.warn(f"The cases name {names}, but no tool has that name.", stacklevel=3)


def _close(name: str, known: list[str]) -> bool:
    return bool(difflib.get_close_matches(name.lower(), map(str.lower, known), cutoff=0.85))


def _flatten(tools: Tools) -> list[Any]:
    if isinstance(tools, Iterable) and not isinstance(tools, str | dict | ToolSource):
        return [part for item in tools for part in _flatten(item)]
    return [] if tools is None else [tools]


def _is_url(part: object) -> bool:
    return isinstance(part, str) and "://" in part


def _reach(url: str) -> ToolSource:
    source = as_source(url)
    for tool in source.list_tools():
        if tool.changes_state:
            raise BadTools(
                f"{tool.name} changes its server's state, so one case would affect the next. "
                "Give the tools' .py file in place of the URL."
            )
    return source


def _load(part: Any, cleanup: ExitStack) -> list[Any]:
    found = [part]
    if isinstance(part, str | os.PathLike):
        found = functions_in(Path(part))
        for module in {function.__module__ for function in found}:
            if module.startswith("toollab_tools_"):  # or each case's copy would stay in memory
                cleanup.callback(sys.modules.pop, module, None)
    factories = [tool for tool in found if getattr(tool, "__name__", None) == FACTORY]
    return [tool for factory in factories for tool in _made_by(factory)] if factories else found


def _made_by(factory: Function) -> list[Any]:
    try:
        made = factory()
    except Exception as error:
        raise BadTools(
            f"{FACTORY}() failed: {type(error).__name__}: {error}. It must take no arguments "
            "and return the tools, in a list or by name."
        ) from error
    if isinstance(made, Mapping):
        return [_renamed(function, name) for name, function in made.items()]
    return _flatten(made)


def _renamed(function: Function, name: str) -> Function:
    if not callable(function) or getattr(function, "__name__", None) == name:
        return function
    renamed = functools.partial(function)
    vars(renamed)["__name__"] = name
    return renamed


def _is_left_out(part: Any, names: Sequence[str]) -> bool:
    # A decorator's inner function, or an object, may be offered under another name.
    name = getattr(part, "__name__", None)
    return name is not None and name not in names and original(part) is part
