"""A model that lives in a `toollab serve` process, so that several programs share one copy."""

from pydantic import ValidationError

from toollab.backends.http import ModelServer, checked_url
from toollab.backends.wire.fields import Json
from toollab.errors import ModelUnavailable
from toollab.types import Delta, OnDelta, Reply, Request

PATH = "/model/generate"


class RemoteModel:
    def __init__(self, name: str, url: str, token: str | None = None) -> None:
        self.name = name
        self._server = ModelServer(checked_url(url), token)

    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        request.callable_tools()
        body = {"model": self.name, "request": request.model_dump(mode="json")}
        with self._server.events(PATH, body) as events:
            for event in map(self._read, events):
                if isinstance(event, Reply):
                    return event
                if on_delta:
                    on_delta(event)
        raise ModelUnavailable(f"The reply from {self._server.url} broke off. Try again.")

    def _read(self, event: Json) -> Delta | Reply:
        try:
            if "reply" in event:
                return Reply.model_validate(event["reply"])
            return Delta.model_validate(event.get("delta"))
        except ValidationError:
            raise self._server.not_understood() from None
