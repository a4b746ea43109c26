"""A model that lives in a `toollab serve` process, so that several programs share one copy."""

from toollab.backends.http import ModelServer, checked_url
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
            for event in events:
                if "reply" in event:
                    return Reply.model_validate(event["reply"])
                if "delta" not in event:
                    raise self._server.not_understood()
                if on_delta:
                    on_delta(Delta.model_validate(event["delta"]))
        raise ModelUnavailable(f"The reply from {self._server.url} broke off. Try again.")
