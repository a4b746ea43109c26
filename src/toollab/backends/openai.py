"""`openai:NAME@URL`: any server that speaks OpenAI's chat completions."""

from pydantic import ValidationError

from toollab.backends.http import ModelServer, checked_url
from toollab.backends.wire.openai_asking import read_reply, write_request
from toollab.backends.wire.turns import check_for_provider
from toollab.errors import ModelUnavailable
from toollab.types import OnDelta, Reply, Request


class OpenAIModel:
    def __init__(self, name: str, url: str, key: str | None = None) -> None:
        address = checked_url(url)
        self.name = name
        self._server = ModelServer(address.join("/v1") if address.path == "/" else address, key)

    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        check_for_provider(request)
        tell = on_delta or (lambda delta: None)
        with self._server.events("/chat/completions", write_request(request, self.name)) as chunks:
            try:
                return read_reply(chunks, self.name, tell, bool(request.callable_tools()))
            except ValidationError:
                raise self._server.not_understood() from None


def load_openai(name: str) -> OpenAIModel:
    model, _, url = name.partition(":")[2].partition("@")
    if not (model and url):
        raise ModelUnavailable(
            "Name both the model and its server, as in openai:qwen3:4b@http://localhost:11434/v1."
        )
    return OpenAIModel(model, url)
