"""What the loop yields. The console, the log, the web page and evaluations all read these."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from toollab.agent.records import CallRecord, Notice, Run, Step
from toollab.types import Delta, ToolCall


class Started(BaseModel):
    type: Literal["started"] = "started"
    run_id: str
    question: str
    model: str
    tools: list[str]


class Streamed(BaseModel):
    """A piece of the reply that the model is still writing. Only `Finished` has the answer."""

    type: Literal["streamed"] = "streamed"
    step: int
    delta: Delta


class Replied(BaseModel):
    type: Literal["replied"] = "replied"
    step: Step


class CallStarted(BaseModel):
    type: Literal["call_started"] = "call_started"
    step: int
    call: ToolCall


class CallFinished(BaseModel):
    type: Literal["call_finished"] = "call_finished"
    call: CallRecord


class Noticed(BaseModel):
    type: Literal["noticed"] = "noticed"
    notice: Notice


class Finished(BaseModel):
    type: Literal["finished"] = "finished"
    run: Run


Event = Annotated[
    Started | Streamed | Replied | CallStarted | CallFinished | Noticed | Finished,
    Field(discriminator="type"),
]
