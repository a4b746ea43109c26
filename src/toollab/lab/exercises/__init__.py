"""The seven exercises. Each checks a solution and gives its hand-in's content."""

from collections.abc import Callable
from typing import Any, NamedTuple

from toollab.lab.bench import Bench
from toollab.lab.exercises.chains import chains
from toollab.lab.exercises.contracts import tool_contracts
from toollab.lab.exercises.one_step import one_step
from toollab.lab.exercises.recovery import recovery
from toollab.lab.exercises.strict_calls import strict_calls
from toollab.lab.exercises.support import support
from toollab.lab.exercises.tool_server import tool_server
from toollab.lab.solutions import AGENT, PARSER, SCHEMAS, SERVER


class Exercise(NamedTuple):
    number: int
    title: str
    run: Callable[[Bench], str | dict[str, Any]]
    code: str  # the file in which a student does it
    hand_in: str


EXERCISES = (
    Exercise(1, "Tool contracts", tool_contracts, SCHEMAS, "outputs/tool_schemas.json"),
    Exercise(2, "Strict calls", strict_calls, PARSER, "reports/strict_calls.md"),
    Exercise(3, "One step", one_step, AGENT, "outputs/single_step_results.json"),
    Exercise(4, "Tool server", tool_server, SERVER, "reports/tool_validation.md"),
    Exercise(5, "Chains", chains, AGENT, "reports/agent_loop.md"),
    Exercise(6, "Recovery", recovery, AGENT, "reports/failure_recovery.md"),
    Exercise(7, "Support assistant", support, AGENT, "outputs/support_agent_demo.json"),
)
