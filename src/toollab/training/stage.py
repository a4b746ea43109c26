"""A world while one script plays in it: its own copy of the tables, and tools that run on them."""

import json
from collections.abc import Iterable
from copy import deepcopy
from functools import partial
from random import Random
from typing import Any

from toollab.calls import call_problem
from toollab.training.expressions import NotFound, Refused, evaluate, find, functions
from toollab.training.phrases import draw
from toollab.training.world import World, identifier
from toollab.types import ToolCall, ToolResult


class BadEpisode(Exception):
    """The episode would teach something wrong, so it is dropped."""


class Stage:
    def __init__(self, world: World, random: Random) -> None:
        self.world, self.random = world, random
        self.names: dict[str, Any] = functions(random) | deepcopy(world.tables)

    def read_call(self, text: str, names: dict[str, Any]) -> ToolCall:
        """A script's `tool(name=value, ...)`."""
        spelt, _, rest = text.partition("(")
        tools = {identifier(name): tool for name, tool in self.world.tools.items()}
        tool = tools[identifier(spelt)]
        given = evaluate(f"keywords_({rest}", names | {"keywords_": dict})
        properties = tool.parameters["properties"]
        if unknown := given.keys() - {*properties, *map(identifier, properties)}:
            raise BadEpisode(f"{tool.name} has no parameter {unknown}")
        # The grammar admits arguments only in the schema's order.
        arguments = {key: given[identifier(key)] for key in properties if identifier(key) in given}
        return ToolCall(name=tool.name, arguments=json.loads(json.dumps(arguments)))

    def run(self, call: ToolCall, lose_row: bool = False) -> Any:
        """The tool's value. With `lose_row`, the row that the call asks for has gone."""
        fields = self.world.tools[call.name].parameters["properties"]
        arguments = {key: field.get("default") for key, field in fields.items()} | call.arguments
        names = self.names | {identifier(key): value for key, value in arguments.items()}
        if lose_row:
            names["find"] = partial(_find_without, list(call.arguments.values()))
        return json.loads(json.dumps(evaluate(self.world.returns[call.name], names)))

    def not_found(self, missing: NotFound) -> ToolResult:
        """One of the many ways in which tools say so."""
        known = list(dict.fromkeys(map(str, missing.known))) or ["none"]
        style = draw("not_found", self.random, wanted=missing.wanted, known=known)
        if "raises" in style:
            return ToolResult.failure("NOT_FOUND", style["raises"])
        return ToolResult(value=style["returns"])

    def vain_look_up(self, name: Any, among: Iterable[str]) -> tuple[ToolCall, ToolResult] | None:
        """A call that takes the name for another kind of thing, and so finds nothing."""
        tools = [tool for tool in self.world.tools.values() if tool.name in among]
        for tool in self.random.sample(tools, len(tools)):
            arguments = dict.fromkeys(tool.parameters["required"], name)
            call = ToolCall(name=tool.name, arguments=arguments)
            if len(arguments) != 1 or tool.changes_state or call_problem(call, [tool]):
                continue
            try:
                self.run(call)
            except NotFound as missing:
                return call, self.not_found(missing)
            except Refused:
                continue
        return None


def _find_without(gone: list[Any], table: list[Any], /, **wanted: Any) -> Any:
    row = find(table, **wanted)
    if len(wanted) == 1 and next(iter(wanted.values())) in gone:
        return find([other for other in table if other is not row], **wanted)
    return row
