"""Exercise 5: tasks of several steps through the server, with a trace and a log."""

from collections.abc import Iterable
from typing import Any

from toollab.agent.log import DEFAULT_LOG, read_calls
from toollab.backends.scripted import ScriptedModel
from toollab.lab.bench import Bench
from toollab.lab.exercises.tool_server import working_server
from toollab.lab.markdown import block, code, page, trace
from toollab.lab.solutions import AGENT, MAX_STEPS
from toollab.lab.tasks import CHAINS
from toollab.types import Request, ToolCall, ToolSource

CHAIN_TOOLS = ("get_weather", "convert_currency", "add_task", "list_tasks", "complete_task")
LOG_FIELDS = {"timestamp", "run_id", "step", "tool_name", "args", "response", "latency_ms", "error"}
LOGGED_RUNS = 3


def chains(bench: Bench) -> str:
    parts, run_ids = [], set()
    with working_server(bench, CHAIN_TOOLS) as server:
        _drill(bench, server)
        bench.stop_if_failing()
        for case in bench.tasks(CHAINS):
            run = bench.run_task(case, server, CHAIN_TOOLS, show=True)
            bench.check_task(case, run)
            run_ids.add(run.run_id)
            parts += [f"## Task {code(case.id)}", f"Run {run.run_id} in the log.", trace(run)]
    lines = [line for line in read_calls(bench.folder / DEFAULT_LOG) if line["run_id"] in run_ids]
    problem = log_problem(lines)
    bench.check(f"{DEFAULT_LOG.as_posix()} has at least {LOGGED_RUNS} runs", not problem, problem)
    return page(*parts, "## The loop", block(bench.solution.code(AGENT), "python"))


def log_problem(lines: Iterable[dict[str, Any]]) -> str:
    runs = {line["run_id"] for line in lines if line.keys() >= LOG_FIELDS}
    if len(runs) >= LOGGED_RUNS:
        return ""
    return (
        f"The log has {len(runs)} runs with whole lines for their calls, and needs {LOGGED_RUNS}."
    )


def _drill(bench: Bench, tools: ToolSource) -> None:
    def convert(amount: int) -> ToolCall:
        arguments = {"amount": amount, "from": "USD", "to": "EUR"}
        return ToolCall(name="convert_currency", arguments=arguments)

    def two_then_one(request: Request) -> Any:
        results = sum(turn.result is not None for turn in request.messages)
        return {0: [convert(1), convert(2)], 2: convert(3)}.get(results, "All converted.")

    run = bench.run("Convert these.", tools, CHAIN_TOOLS, stand_in=ScriptedModel(two_then_one))
    bench.check(
        "The loop runs every call of a turn, and goes on until the answer",
        [call.arguments["amount"] for call in run.calls] == [1, 2, 3] and run.answered,
        "A model asked for two calls and then for one more. Run all of reply.calls, keep every "
        "result in the messages, and ask again until a reply has no calls.",
    )

    endless = ScriptedModel(lambda request: convert(len(endless.requests)))
    run = bench.run("Keep converting.", tools, CHAIN_TOOLS, stand_in=endless)
    bench.check(
        f"The loop stops after {MAX_STEPS} steps and says so",
        len(run.calls) <= MAX_STEPS and run.answer.strip(),
        f"A model that never answers got {len(run.calls)} calls. After max_steps turns with "
        "calls, return a message for the user.",
    )
