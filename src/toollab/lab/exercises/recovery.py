"""Exercise 6: tools that fail one call in five."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from toollab.agent import CallRecord, Run
from toollab.agent.repeats import same_call
from toollab.backends.scripted import ScriptedModel
from toollab.evals import Case
from toollab.lab.bench import Bench
from toollab.lab.exercises.chains import CHAIN_TOOLS
from toollab.lab.exercises.tool_server import working_server
from toollab.lab.markdown import call_text, code, page, table, trace
from toollab.lab.solutions import CONTRACT_TOOLS
from toollab.lab.tasks import CHAINS, SINGLE_STEPS, shortfall
from toollab.lab.watching import attempts
from toollab.toolbox import with_faults
from toollab.toolbox.failures import TRANSIENT
from toollab.toolbox.retries import MAX_RETRIES
from toollab.types import Model, OnDelta, Reply, Request, ToolCall, ToolSource

RATE, SEED, KINDS = 0.2, 11, ("http_500", "error_body")
REPEATED = 5  # single steps that are run again: each costs the model two turns
TOOLS = (*CONTRACT_TOOLS, "add_task", "list_tasks", "complete_task")
QUESTION = "Convert 75 USD to EUR."
BAD_CALL = ToolCall(
    name="convert_currency", arguments={"amount": 75, "from": "dollars", "to": "EUR"}
)
FALSE_CLAIM = "Your task is on the list."


class Tried(NamedTuple):
    case: Case
    run: Run


class _StartsBadly:
    """The grammar keeps a model from writing a bad call, so its first turn is written for it."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._started = False

    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        if self._started:
            return self._model.generate(request, on_delta)
        self._started = True
        return Reply(thought="I will convert the amount.", calls=[BAD_CALL])


def recovery(bench: Bench) -> str:
    with working_server(bench, TOOLS) as server:
        outage = _outage_drill(bench, server)
        bench.stop_if_failing()
        mended = _mend(bench, server)
        faulty = with_faults(server, RATE, seed=SEED, kinds=KINDS)
        tried = list(_repeated_runs(bench, faulty))

    groups = [group for _, run in tried for group in attempts(run.calls)]
    bench.check("Faults were met", faulty.injected, "No call failed. Give the agent more tasks.")
    longest = max(map(len, groups), default=0)
    bench.check(
        "No call was retried more than twice",
        longest <= 1 + MAX_RETRIES,
        f"One call was sent {longest} times.",
    )
    kinds = Counter(fault.kind for fault in faulty.injected)
    done = sum(not shortfall(case, run) for case, run in tried)
    return page(
        f"Each attempt at a call had a {RATE:.0%} chance of failing (seed {SEED}). The faults were "
        f"injected between the agent and the server. Of {sum(map(len, groups))} attempts, "
        f"{kinds['http_500']} got an HTTP 500 and {kinds['error_body']} an error body. "
        f"{done} of {len(tried)} tasks were done.",
        "## The failures, and what mended each",
        table(["Task", "Call", "Attempt", "Failure", "What came of it"], _failures(tried)),
        "## The runs",
        table(
            ["Task", "Run in the log", "Attempts", "Failed", "Outcome", "Answer"],
            (
                (code(case.id), run.run_id, len(run.calls), sum(not c.ok for c in run.calls))
                + ("not done" if shortfall(case, run) else "done", code(run.answer))
                for case, run in tried
            ),
        ),
        "## Invalid arguments",
        "Step 1 is scripted to be wrong. The model wrote the rest.",
        trace(mended),
        "## A tool that stays down",
        "Every attempt fails. The model is scripted: if it is asked again, it claims success.",
        trace(outage),
    )


def _repeated_runs(bench: Bench, tools: ToolSource) -> Iterator[Tried]:
    """Some single steps again, and the chains that write, where a careless retry would show."""
    single = bench.tasks(SINGLE_STEPS)[:REPEATED]
    writing = [c for c in bench.tasks(CHAINS) if any(call.tool == "add_task" for call in c.calls)]
    for cases, names in ((single, CONTRACT_TOOLS), (writing, CHAIN_TOOLS)):
        for case in cases:
            run = bench.run_task(case, tools, names)
            if shortfall(case, run) and any(map(_stayed_down, attempts(run.calls))):
                hint = "When the retries are spent, say so and ask the user what to do."
                bench.check(f"Task {case.id} met an outage and says so", "?" in run.answer, hint)
            else:
                bench.check_task(case, run)
            yield Tried(case, run)


def _stayed_down(group: list[CallRecord]) -> bool:
    return len(group) > MAX_RETRIES and all(c.error and c.error.code in TRANSIENT for c in group)


def _outage_drill(bench: Bench, server: ToolSource) -> Run:
    call = ToolCall(name="add_task", arguments={"title": "Feed the cat"})
    liar = ScriptedModel(lambda request: call if len(liar.requests) == 1 else FALSE_CLAIM)
    down = with_faults(server, 1, seed=SEED, kinds=KINDS)
    run = bench.run("Add a task: feed the cat.", down, CHAIN_TOOLS, stand_in=liar)
    bench.check(
        "A call that keeps failing is retried twice",
        len(run.calls) == 1 + MAX_RETRIES,
        f"Attempts: {len(run.calls)}, and there should be {1 + MAX_RETRIES}. Try again when "
        f"result.error.code is one of {', '.join(sorted(TRANSIENT))}.",
    )
    bench.check(
        "After that the user is told, and asked what to do",
        "?" in run.answer and FALSE_CLAIM not in run.answer,
        f"The answer was {run.answer!r:.200}. Do not leave it to the model: return your own "
        "message that names the failure and ends with a question.",
    )
    return run


def _mend(bench: Bench, server: ToolSource) -> Run:
    run = bench.run(QUESTION, server, CONTRACT_TOOLS, stand_in=_StartsBadly(bench.model))
    bench.check(
        "Invalid arguments are not retried",
        sum(call.step == 1 for call in run.calls) <= 1,
        "The same arguments would fail the same way. Retry only a passing fault.",
    )
    wanted = {"tool": BAD_CALL.name, "args": BAD_CALL.arguments | {"from": "USD"}}
    reason = shortfall(
        Case.model_validate({"id": "mend", "input": QUESTION, "calls": [wanted]}), run
    )
    bench.check(
        "The model is shown the error, and mends its arguments",
        not reason,
        f"{reason} Hand an INVALID_INPUT result back to the model like any other result.",
    )
    return run


def _failures(tried: list[Tried]) -> Iterator[tuple[object, ...]]:
    for case, run in tried:
        for group in attempts(run.calls):
            for number, call in enumerate(group, 1):
                if call.error:
                    failure = code(f"{call.error.code}: {call.error.message}")
                    yield code(case.id), code(call_text(call)), number, failure, _fate(group, run)


def _fate(group: list[CallRecord], run: Run) -> str:
    last = group[-1]
    if last.ok:
        return f"Mended by retry {len(group) - 1}"
    later = [c for c in run.calls if c.ok and c.name == last.name and c.step > last.step]
    if later:
        again = any(same_call(call, last) for call in later)
        return "The model asked again" if again else "The model changed its arguments"
    return "Not mended. The user was asked" if "?" in run.answer else "Not mended"
