"""Runs one case on one model and scores it."""

import zlib
from dataclasses import dataclass
from typing import Any

from toollab.agent import Agent, Run, Step
from toollab.agent.guards import Guard, Guards
from toollab.agent.records import bounded
from toollab.calls import call_problem
from toollab.errors import InvalidRequest, ModelUnavailable, QuotaSpent
from toollab.evals.asking import CaseModel
from toollab.evals.bfcl import BfclCase, one_step
from toollab.evals.bfcl_scoring import score_bfcl
from toollab.evals.case_tools import CaseTools
from toollab.evals.cases import Case
from toollab.evals.results import Result
from toollab.evals.scoring import Failure, score
from toollab.evals.variants import Variant
from toollab.toolbox import with_faults, with_retries
from toollab.toolbox.failures import BadTools
from toollab.types import ToolSpec


@dataclass(frozen=True)
class Settings:
    """What every case of an evaluation shares."""

    tools: CaseTools
    system: str | None
    max_steps: int
    max_tokens: int


def run_trial(case: Case, variant: Variant, model: CaseModel, settings: Settings) -> Result:
    known: dict[str, Any] = case.model_dump(include={"id", "kind", "input", "description"})
    known["model"] = variant.label
    system = "\n\n".join(filter(None, [settings.system, variant.system, case.system]))
    try:
        if isinstance(case, BfclCase):
            run = one_step(case, model, system, variant.grammar, settings.max_tokens)
            scored = score_bfcl(case, run)
        else:
            run = _run_agent(case, variant, model, system, settings)
            scored = score(case, run)
    except ModelUnavailable as error:
        known["failure"] = "quota" if isinstance(error, QuotaSpent) else "unreachable"
        return Result(**known, outcome="unscored", reason=str(error))
    except BadTools as error:
        if not settings.tools.remote:
            raise
        return Result(**known, outcome="unscored", failure="unreachable", reason=str(error))
    except InvalidRequest as error:  # a task that a model cannot take is a task that it fails
        return Result(**known, outcome="failed", failure=Failure.REFUSED, reason=str(error))

    if settings.tools.remote and not variant.faults and not scored.passed:
        for call in run.calls:
            if call.error and call.error.code in ("UNAVAILABLE", "LOST_REPLY"):
                known |= {"failure": "unreachable", "reason": call.error.message}
                return Result(**known, outcome="unscored")

    run.model = variant.label
    for step, seconds in zip(run.steps, model.seconds, strict=True):
        step.latency_ms = round(seconds * 1000, 1)
    run.seconds = round(sum(model.seconds) + sum(c.latency_ms for c in run.calls) / 1000, 3)
    # Reports get passed around, so they hold no more secrets than the run log does.
    guard = Guard(Guards() if variant.guards else Guards.off(), system)
    known |= dict(scored) | {"reason": guard.clean(scored.reason)}
    return Result(
        **known,
        outcome="passed" if scored.passed else "failed",
        valid_calls=_valid_calls(run.steps, model.tools),
        reused=0 < model.reused == len(run.steps),
        run=_fit_to_share(run, guard),
    )


def _run_agent(
    case: Case, variant: Variant, model: CaseModel, system: str, settings: Settings
) -> Run:
    with settings.tools.fresh(case.tools) as source:
        if variant.faults:  # every model meets the same faults on the same case
            seed = zlib.crc32(ascii(case.id).encode())
            source = with_retries(with_faults(source, variant.faults, seed=seed), wait=0)
        agent = Agent(
            source,
            model,
            system or None,
            max_steps=case.max_steps or settings.max_steps,
            max_tokens=settings.max_tokens,
            grammar=variant.grammar,
            guards=variant.guards,
            log=None,
        )
        return agent.run(case.input)


def _valid_calls(steps: list[Step], tools: list[ToolSpec]) -> bool | None:
    """Only a local model checks its own calls, so every model's are checked here."""
    if any(step.finish == "invalid" for step in steps):
        return False
    calls = [call for step in steps for call in step.calls]
    return not any(call_problem(call, tools) for call in calls) if calls else None


def _fit_to_share(run: Run, guard: Guard) -> Run:
    record = guard.clean_value(run.summary())
    for call in record["calls"]:
        call["result"] = bounded(call["result"])
    return Run.model_validate(record)
