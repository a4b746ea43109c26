"""The agent loop: ask the model, run the calls that it asks for, hand back the results, repeat."""

from collections.abc import Iterator

from toollab.agent.events import Event
from toollab.agent.records import StopReason
from toollab.agent.task import Task
from toollab.types import Mode

MAX_MENDS = 2


def loop(task: Task, mode: Mode, max_steps: int) -> Iterator[Event]:
    """Work until there is a reason to stop. `max_steps` turns may call; one more may answer."""
    mends = 0
    going_in_circles = False

    for step in range(1, max_steps + 2):
        reply = yield from task.ask_model(Mode.NONE if going_in_circles else mode)

        if reply.finish == "length":
            return (yield from task.stop(StopReason.OUT_OF_TOKENS, reply.text))
        if reply.finish == "blocked":
            return (yield from task.stop(StopReason.MODEL_REFUSED))
        if going_in_circles:
            return (yield from task.stop(StopReason.REPEATED_CALL, reply.text))
        if reply.finish == "stop" and not reply.calls:
            return (yield from task.stop(StopReason.ANSWERED, reply.text))
        if step > max_steps:
            break

        if reply.finish == "invalid":
            yield from task.hand_back(reply)
            if (mends := mends + 1) > MAX_MENDS:
                return (yield from task.stop(StopReason.INVALID_CALL))
        else:
            anything_new = yield from task.run_calls(reply)
            going_in_circles = not anything_new

        if mode is Mode.ANY:
            mode = Mode.AUTO  # a model that must always call could never answer

    yield from task.stop(StopReason.MAX_STEPS)
