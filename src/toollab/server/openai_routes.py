"""OpenAI's `/v1/chat/completions`."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial

from fastapi import APIRouter, Response
from fastapi import Request as Http
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from toollab.backends.wire.fields import Json, parse
from toollab.backends.wire.openai_serving import ChatCompletion, Completion, read_request
from toollab.server.model_errors import ModelRoute
from toollab.server.models import EnabledModels
from toollab.server.relay import Work, event_stream, outcome, relay
from toollab.server.thoughts import Thoughts
from toollab.types import Reply, Request


def openai_routes(models: EnabledModels, thoughts: Thoughts) -> APIRouter:
    router = APIRouter(route_class=ModelRoute)

    @router.post("/v1/chat/completions")
    async def chat_completions(http: Http) -> Response:
        body, request = await run_in_threadpool(_read, await http.body())
        model = models.get_or_default(body.model)
        work, completion = partial(thoughts.generate, model, request), Completion(body, model.name)
        if body.stream:
            return await event_stream(_chunks(http, work, completion), end="data: [DONE]\n\n")
        return JSONResponse(completion.whole(await outcome(http, work)))

    return router


def _read(content: bytes) -> tuple[ChatCompletion, Request]:
    body = parse(ChatCompletion, content)
    return body, read_request(body)


async def _chunks(http: Http, work: Work, completion: Completion) -> AsyncGenerator[Json, None]:
    text = ""
    async with aclosing(relay(http, work)) as news:
        async for item in news:
            if isinstance(item, Reply):
                for chunk in completion.last_chunks(item, streamed=text):
                    yield chunk
            elif item.kind == "text" and item.text:
                text += item.text
                yield completion.chunk({"content": item.text})
            elif item.place:  # a sign of life, or a client's timeout would end a long wait
                yield completion.chunk({})
