"""Gives the model back its thought, which most clients drop from the history that they resend."""

import threading
from collections import OrderedDict
from uuid import uuid4

from toollab.server.models import QueuedModel
from toollab.types import Message, OnDelta, Reply, Request

MAX_REMEMBERED = 4096


class Thoughts:
    """The latest turns that made calls, by student and by the id of the turn's first call."""

    def __init__(self) -> None:
        self._turns: OrderedDict[tuple[str, str | None], Message] = OrderedDict()
        self._lock = threading.Lock()

    def generate(self, model: QueuedModel, request: Request, on_delta: OnDelta) -> Reply:
        messages = [self._recall(model.student, message) for message in request.messages]
        reply = model.generate(request.model_copy(update={"messages": messages}), on_delta)
        # Clients run whatever calls they get, so those of a faulty reply are held back.
        sound = reply.calls if reply.finish == "stop" else []
        calls = [call.model_copy(update={"id": f"call_{uuid4().hex[:16]}"}) for call in sound]
        if calls:
            kept = Message(
                role="assistant", thought=reply.thought, provider_data=reply.provider_data
            )
            with self._lock:
                self._turns[model.student, calls[0].id] = kept
                if len(self._turns) > MAX_REMEMBERED:
                    self._turns.popitem(last=False)
        return reply.model_copy(update={"calls": calls})

    def _recall(self, student: str, message: Message) -> Message:
        kept = self._turns.get((student, message.calls[0].id)) if message.calls else None
        if kept is None:
            return message
        return message.model_copy(
            update={"thought": message.thought or kept.thought, "provider_data": kept.provider_data}
        )
