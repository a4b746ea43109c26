"""What came of one model on one case."""

from typing import Any, Literal

from pydantic import BaseModel

from toollab.agent import Run
from toollab.evals.scoring import Failure

FORMAT_VERSION: Literal[1] = 1


class Result(BaseModel):
    """`unscored` means that the model could not be asked, which says nothing about its skill."""

    format_version: Literal[1] = FORMAT_VERSION
    model: str
    id: str
    kind: str = ""
    input: str
    description: str = ""
    outcome: Literal["passed", "failed", "unscored"]
    failure: Failure | Literal["quota", "unreachable"] | None = None
    reason: str = ""
    right_tool: bool | None = None
    right_arguments: bool | None = None
    valid_calls: bool | None = None  # None if the model never tried to call
    reused: bool = False  # every reply was a saved one
    run: Run | None = None

    @property
    def passed(self) -> bool | None:
        return None if self.outcome == "unscored" else self.outcome == "passed"

    @property
    def tools_used(self) -> list[str]:
        """The calls that ran or, as BFCL runs none, those that the model asked for."""
        run = self.run or Run()
        ran = [call.name for call in run.calls]
        return ran or [call.name for step in run.steps for call in step.calls]

    def row(self) -> dict[str, Any]:
        """The result as a row of a table."""
        run = self.run or Run()
        usage = run.usage
        counts = {
            "steps": len(run.steps),
            "tool_calls": len(self.tools_used),
            "prompt_tokens": usage.prompt_tokens,
            "output_tokens": usage.output_tokens,
            "seconds": run.seconds,
        }
        return {
            **self.model_dump(mode="json", include={"model", "id", "kind", "input"}),
            "passed": self.passed,
            "failure": str(self.failure or ""),
            **self.model_dump(include={"reason", "right_tool", "right_arguments", "valid_calls"}),
            "tools_used": ", ".join(self.tools_used),
            "answer": run.answer,
            **(counts if self.run else dict.fromkeys(counts)),
        }

    def record(self) -> dict[str, Any]:
        """The result as plain JSON, with its whole trace."""
        return self.model_dump(exclude={"run"}) | {"run": self.run and self.run.summary()}
