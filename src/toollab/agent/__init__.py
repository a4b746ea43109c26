"""The agent: its loop, the events that the loop yields, and what consumes them."""

from toollab.agent.agent import Agent, Conversation
from toollab.agent.events import (
    CallFinished,
    CallStarted,
    Event,
    Finished,
    Noticed,
    Replied,
    Started,
    Streamed,
)
from toollab.agent.guards import Guards
from toollab.agent.log import RunLog, read_calls, read_runs
from toollab.agent.records import CallRecord, Notice, Run, Step, StopReason

__all__ = [
    "Agent",
    "CallFinished",
    "CallRecord",
    "CallStarted",
    "Conversation",
    "Event",
    "Finished",
    "Guards",
    "Notice",
    "Noticed",
    "Replied",
    "Run",
    "RunLog",
    "Started",
    "Step",
    "StopReason",
    "Streamed",
    "read_calls",
    "read_runs",
]
