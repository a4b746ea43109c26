"""The four things that the exercises need, from toollab itself or from a student's four files."""

import importlib
import inspect
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, Protocol

from toollab.agent import Agent, Run
from toollab.agent.loop import loop
from toollab.errors import ToollabError
from toollab.parser import ParseFailure, parse_calls
from toollab.paths import shipped
from toollab.server.app import create_app
from toollab.toolbox import HANDOUT_ROUTES, as_source, course_tools
from toollab.types import Model, ToolSource, ToolSpec

SCHEMAS, PARSER, AGENT = "src/tool_schemas.py", "src/json_parser.py", "src/agent.py"
SERVER = "tools/server.py"
CONTRACT_TOOLS = ("get_weather", "convert_currency", "search_faq")
MAX_STEPS = 6

Author = Literal["reference", "student"]


class Unfinished(ToollabError):
    """An exercise cannot run yet. The message says what to do first."""


class Solution(Protocol):
    author: Author

    def tools(self) -> ToolSource:
        """The functions in tools/, with no server between."""

    def schemas(self) -> Any:
        """A list with each tool's name, description and parameters."""

    def call_format(self) -> Any:
        """The JSON Schema of one call."""

    def parse(self, text: str, schemas: list[dict[str, Any]]) -> Any:
        """The call in the text, or a failure, as a dict."""

    def app(self) -> Any:
        """The tool server."""

    def run_agent(
        self, question: str, model: Model, tools: ToolSource, system: str | None
    ) -> str | Run:
        """The words for the user, or a whole run."""

    def code(self, file: str) -> str:
        """The source of the server or of the loop, for a report."""


def contracts() -> list[dict[str, Any]]:
    """The schemas of exercise 1, as toollab makes them from the course's functions."""
    specs = course_tools(*CONTRACT_TOOLS).list_tools()
    return [spec.model_dump(include={"name", "description", "parameters"}) for spec in specs]


def solution_in(folder: Path) -> Solution:
    """A folder with any of the three files under src/ is a student's workspace."""
    started = any((folder / file).exists() for file in (SCHEMAS, PARSER, AGENT))
    return Student(folder) if started else Reference()


class Reference:
    """The lab solved with toollab's own parser, server and agent."""

    author: Author = "reference"

    def tools(self) -> ToolSource:
        return course_tools()

    def schemas(self) -> Any:
        return contracts()

    def call_format(self) -> Any:
        return {
            "type": "object",
            "properties": {"tool": {"type": "string"}, "arguments": {"type": "object"}},
            "required": ["tool", "arguments"],
            "additionalProperties": False,
        }

    def parse(self, text: str, schemas: list[dict[str, Any]]) -> Any:
        calls = parse_calls(text, [ToolSpec(**schema) for schema in schemas])
        if isinstance(calls, ParseFailure):
            return calls.model_dump()
        return {"tool": calls[0].name, "arguments": calls[0].arguments}

    def app(self) -> Any:
        return create_app(course_tools(), routes=HANDOUT_ROUTES)

    def run_agent(
        self, question: str, model: Model, tools: ToolSource, system: str | None
    ) -> str | Run:
        return Agent(tools, model, system, max_steps=MAX_STEPS, log=None).run(question)

    def code(self, file: str) -> str:
        if file == AGENT:
            return inspect.getsource(loop)
        return (shipped("tools").parent / file).read_text(encoding="utf-8")


class Student:
    """The four files of a workspace. Use it inside `importing(folder)`."""

    author: Author = "student"

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def tools(self) -> ToolSource:
        return as_source(self._folder / "tools")

    def schemas(self) -> Any:
        return self._defined(SCHEMAS, "TOOL_SCHEMAS")

    def call_format(self) -> Any:
        return self._defined(SCHEMAS, "CALL_FORMAT")

    def parse(self, text: str, schemas: list[dict[str, Any]]) -> Any:
        return self._defined(PARSER, "parse_tool_call")(text, schemas)

    def app(self) -> Any:
        return self._defined(SERVER, "app")

    def run_agent(
        self, question: str, model: Model, tools: ToolSource, system: str | None
    ) -> str | Run:
        answer = self._defined(AGENT, "run_agent")(question, model, tools, system, MAX_STEPS)
        if not isinstance(answer, str | Run):
            raise Unfinished(
                f"run_agent in {AGENT} returned {type(answer).__name__}. "
                "Return the words for the user, on every path."
            )
        return answer

    def code(self, file: str) -> str:
        return (self._folder / file).read_text(encoding="utf-8-sig", errors="replace")

    def _defined(self, file: str, name: str) -> Any:
        if not (self._folder / file).is_file():
            raise Unfinished(f"There is no {file}. `toollab init` writes its starter again.")
        module = importlib.import_module(file.removesuffix(".py").replace("/", "."))
        if not hasattr(module, name):
            raise Unfinished(f"{file} must define {name}.")
        return getattr(module, name)


@contextmanager
def importing(folder: Path) -> Iterator[None]:
    """Let the workspace's files import one another, as `src.agent` or `agent`, for a while."""
    homes = {name: folder / name for name in ("src", "tools")}
    others = {n: sys.modules.pop(n) for n in list(sys.modules) if n.partition(".")[0] in homes}
    path, known, no_bytecode = list(sys.path), set(sys.modules), sys.dont_write_bytecode
    for name, home in homes.items():  # named outright: another `tools` may be importable
        sys.modules[name] = ModuleType(name)
        sys.modules[name].__path__ = [str(home)]
    sys.path += map(str, homes.values())  # last, so that a student's json.py hides no library
    sys.dont_write_bytecode = True  # bytecode can outlive an edit made within the same second
    importlib.invalidate_caches()
    try:
        yield
    finally:
        for name in set(sys.modules) - known:
            file = Path(getattr(sys.modules[name], "__dict__", {}).get("__file__") or "")
            if name.partition(".")[0] in homes or file.parent in homes.values():
                del sys.modules[name]
        sys.modules.update(others)
        sys.path[:], sys.dont_write_bytecode = path, no_bytecode
