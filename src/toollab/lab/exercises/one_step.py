"""Exercise 3: ten tasks that each take one call. The tools run in process, with no server."""

from typing import Any

from toollab.backends.scripted import ScriptedModel
from toollab.lab.bench import Bench
from toollab.lab.exercises.contracts import tool_specs
from toollab.lab.solutions import CONTRACT_TOOLS
from toollab.lab.tasks import SINGLE_STEPS, TaskResult
from toollab.types import ToolCall, ToolResult, ToolSource, ToolSpec


class _WithContracts:
    def __init__(self, source: ToolSource, specs: list[ToolSpec]) -> None:
        self._source = source
        self._specs = specs

    def list_tools(self) -> list[ToolSpec]:
        return self._specs

    def call(self, call: ToolCall) -> ToolResult:
        return self._source.call(call)


def one_step(bench: Bench) -> dict[str, Any]:
    tools = _WithContracts(bench.solution.tools(), tool_specs(bench.solution))
    _drill(bench, tools)
    bench.stop_if_failing()

    results = []
    for case in bench.tasks(SINGLE_STEPS):
        run = bench.run_task(case, tools, CONTRACT_TOOLS)
        bench.check_task(case, run)
        results.append(TaskResult.of(case, run).model_dump(mode="json"))
    return {"results": results}


def _drill(bench: Bench, tools: ToolSource) -> None:
    call = ToolCall(name="get_weather", arguments={"city": "Paris"})
    model = ScriptedModel(lambda request: call if len(model.requests) == 1 else "It is mild.")
    run = bench.run("How is Paris?", tools, CONTRACT_TOOLS, stand_in=model)
    last = model.requests[-1].messages if model.requests else []
    bench.check(
        "The model is offered the tools",
        model.requests and model.requests[0].tools,
        "Ask with model.generate(Request(messages=messages, tools=tools.list_tools())).",
    )
    bench.check(
        "The model's call is run, once",
        len(run.calls) == 1,
        f"It ran {len(run.calls)} times. Give each call in reply.calls to tools.call.",
    )
    bench.check(
        "The model then sees its call and the result",
        any(turn.calls for turn in last) and any(turn.result for turn in last),
        'Append reply.message() and Message(role="tool", call=call, result=result). Ask again.',
    )
    bench.check(
        "The model's answer is returned",
        "It is mild." in run.answer,
        "When a reply has no calls, return reply.text.",
    )
