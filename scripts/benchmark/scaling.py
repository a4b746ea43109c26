"""How our own costs grow: with a class, a long chat and large inputs."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch

from benchmark import harbour
from benchmark.tasks import ALL_TOOLS, FEW_TOOLS, TASKS, Run, solve
from toollab import Agent, ScriptedModel
from toollab.backends.local.engine import THREAD
from toollab.backends.local.model import LocalModel
from toollab.backends.local.network import Feed
from toollab.backends.local.sizes import parameter_count
from toollab.backends.remote import RemoteModel
from toollab.evals import evaluate
from toollab.server.app import create_app
from toollab.server.background import serving
from toollab.server.models import EnabledModels
from toollab.toolbox import tool_spec
from toollab.types import Message, Request, ToolCall, ToolResult


def afresh(model: LocalModel) -> LocalModel:
    """The same weights, with no cached prompts and no memory of its own phrases."""
    model.engine.network.caches.kept.clear()
    return LocalModel(model.language, model.engine.network)


def measure_class(model: LocalModel, in_process: list[Run]) -> dict[str, float]:
    """The tasks through a server, first one student at a time and then all at once."""

    def seconds(students: int) -> float:
        app = create_app([], models=EnabledModels({"local": afresh(model)}))
        with serving(app) as url, ThreadPoolExecutor(students) as pool:
            remote = RemoteModel("local", url)
            return _timed(lambda: list(pool.map(lambda task: solve(task, remote), TASKS)))

    in_turn, together = seconds(1), seconds(len(TASKS))
    return {
        "batching_speedup": round(in_turn / together, 2),
        "tasks_a_minute": round(60 * len(TASKS) / together, 1),
        "http_against_python": round(in_turn / sum(run.seconds for run in in_process), 2),
    }


def measure_chat(model: LocalModel) -> dict[str, Any]:
    """The same question as a chat's 2nd, 10th and 30th turn, so that only the history differs."""
    agent = Agent(FEW_TOOLS, model=model, log=None)
    earlier = agent.run("Who is the skipper of the Osprey?").messages

    def cost(turn: int) -> tuple[float, int]:
        agent.model, history = afresh(model), earlier * (turn - 1)
        tools = agent.source.list_tools()
        agent.model.generate(
            Request(messages=history, tools=tools, max_tokens=4)
        )  # fills the cache
        run = agent.run("Does berth B4 have shore power?", history)
        usages = [step.usage for step in run.steps]
        a_pass = run.seconds / sum(usage.passes for usage in usages)
        return a_pass, sum(usage.prompt_tokens - usage.cached_tokens for usage in usages)

    costs = {turn: cost(turn) for turn in (2, 10, 30)}
    return {
        f"turn {turn}": {
            "a_pass_against_turn_2": round(a_pass / costs[2][0], 2),
            "tokens_read": read,
        }
        for turn, (a_pass, read) in costs.items()
    }


def measure_large(model: LocalModel) -> dict[str, Any]:
    """Milliseconds for each prompt token, which should hardly depend on the prompt's size."""
    question = Message(role="user", text="What broke on the Kittiwake?")
    call = ToolCall(name="read_log", arguments={"vessel": "Kittiwake"})
    specs = [tool_spec(tool) for tool in ALL_TOOLS] * 3
    many = [s.model_copy(update={"name": f"{s.name}_{n}"}) for n, s in enumerate(specs[:50])]

    def with_result(entries: int) -> Request:
        result = ToolResult(value=[harbour.read_log(f"Trip {n}") for n in range(entries)])
        turns = [Message(role="assistant", calls=[call])]
        turns += [Message(role="tool", call=call, result=result)]
        return Request(messages=[question, *turns], tools=list(map(tool_spec, FEW_TOOLS)))

    def cost(request: Request) -> float:
        fresh, request.max_tokens = afresh(model), 4
        return round(
            1000 * _timed(lambda: fresh.generate(request)) / model.count_tokens(request), 2
        )

    return {
        "5 tools": cost(Request(messages=[question], tools=many[:5])),
        "50 tools": cost(Request(messages=[question], tools=many)),
        "400-token result": cost(with_result(4)),
        "4,000-token result": cost(with_result(38)),
    }


def measure_cases() -> dict[str, float]:
    """An evaluation and its report, with a script in place of the model."""
    call = ToolCall(name="get_vessel", arguments={"name": "Osprey"})
    model = ScriptedModel(lambda request: "A trawler." if request.messages[-1].result else call)

    def seconds(count: int) -> float:
        cases = [{"input": f"Vessel {n}?", "expected_keywords": ["trawler"]} for n in range(count)]
        run = partial(evaluate, cases, FEW_TOOLS, model, saved=None, progress=False)
        with TemporaryDirectory() as folder:
            return _timed(lambda: run().save(Path(folder) / "report"))

    few = seconds(1_000)
    return {
        "seconds_for_1000": round(few, 1),
        "10000_against_1000": round(seconds(10_000) / few, 1),
    }


def measure_bandwidth(model: LocalModel, config: Any) -> dict[str, float]:
    """A pass for one token reads every weight once, so memory sets its floor."""

    def measure() -> tuple[float, float]:
        network, memory = model.engine.network, torch.ones(250_000_000)
        feed = Feed(network.caches.empty.prefix(0, 0), [1], scored=1)
        with torch.inference_mode():
            a_pass = min(_timed(lambda: network.forward([feed])) for _ in range(10))
        return a_pass, memory.nbytes / min(_timed(memory.sum) for _ in range(10))

    seconds, bandwidth = THREAD.submit(measure).result()
    return {
        "memory_gb_a_second": round(bandwidth / 1e9, 1),
        "ms_a_pass": round(1000 * seconds, 1),
        "share_of_bandwidth": round(parameter_count(config) / seconds / bandwidth, 2),
    }


def _timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began
