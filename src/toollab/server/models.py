"""The models enabled at start-up. Every request reaches them through one queue."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from toollab.backends import is_local, load_model
from toollab.errors import InvalidRequest, ModelUnavailable
from toollab.server.fair_queue import FairQueue
from toollab.toolbox.ledger import owner
from toollab.types import Delta, Model, OnDelta, Reply, Request

MAX_OUTPUT_TOKENS = 4096  # so that nobody holds a place in the model for ever


class NotEnabled(ModelUnavailable):
    """The server was started without this model."""


@dataclass
class QueuedModel:
    """One student's way to one model. Its `waiting` deltas tell the place in the queue."""

    name: str
    student: str
    queue: FairQueue
    model: Model | None  # None until it is needed, for a model enabled by name

    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        request.callable_tools()  # a mistake need not wait its turn
        tell = on_delta or (lambda delta: None)
        has_no_limit = "max_tokens" not in request.model_fields_set and is_local(self.name)
        if has_no_limit or request.max_tokens > MAX_OUTPUT_TOKENS:
            request = request.model_copy(update={"max_tokens": MAX_OUTPUT_TOKENS})
        with self.queue.turn(self.student, lambda place: tell(_waiting(place))):
            model = self._loaded()
            tell(Delta(kind="waiting"))  # the client may have left during a long load
            reply = model.generate(request, on_delta)
        return reply.model_copy(update={"model": reply.model or self.name})

    def count_tokens(self, request: Request, on_delta: OnDelta) -> int:
        with self.queue.turn(self.student, lambda place: on_delta(_waiting(place))):
            count = getattr(self._loaded(), "count_tokens", None)
            if count is None:
                raise InvalidRequest(f"Only local models count tokens, and this is {self.name}.")
            return int(count(request))

    def _loaded(self) -> Model:
        # `here`, or a server with TOOLLAB_SERVER in its own environment would ask itself.
        return self.model or load_model(self.name, here=True)


class EnabledModels:
    """Takes names, which load when first needed, or models by name. The first is the default."""

    def __init__(
        self, models: Iterable[str] | Mapping[str, Model], queue: FairQueue | None = None
    ) -> None:
        self.names = list(dict.fromkeys([models] if isinstance(models, str) else models))
        if not self.names:
            raise InvalidRequest("No model is enabled. Name at least one.")
        self.queue = queue or FairQueue()
        self._ready = models if isinstance(models, Mapping) else {}

    def get(self, name: str) -> QueuedModel:
        """That very model, on behalf of the student whose request is being served."""
        if name not in self.names:
            raise NotEnabled(
                f"The model {name!r:.100} is not enabled on this server, which has: "
                f"{', '.join(self.names)}. Start it with another --model to add one."
            )
        return QueuedModel(name, owner.get(), self.queue, self._ready.get(name))

    def get_or_default(self, name: str) -> QueuedModel:
        """For clients written for another service, which ask for that service's models."""
        return self.get(name if name in self.names else self.names[0])


def _waiting(place: int) -> Delta:
    return Delta(kind="waiting", text=f"Number {place} in the queue.", place=place)
