"""Gemini's `generateContent`, `streamGenerateContent` and `countTokens`."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial

from fastapi import APIRouter, Response
from fastapi import Request as Http
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from toollab.backends.wire.fields import Json, parse
from toollab.backends.wire.gemini_serving import (
    GenerateContent,
    read_request,
    write_chunk,
    write_reply,
)
from toollab.backends.wire.turns import unsent
from toollab.server.model_errors import ModelRoute
from toollab.server.models import EnabledModels
from toollab.server.relay import Work, event_stream, outcome, relay
from toollab.server.thoughts import Thoughts
from toollab.types import Reply, Request


def gemini_routes(models: EnabledModels, thoughts: Thoughts) -> APIRouter:
    router = APIRouter(route_class=ModelRoute)

    @router.post("/models/{name:path}:generateContent")
    async def generate_content(name: str, http: Http) -> Response:
        body, request = await run_in_threadpool(_read, await http.body())
        work = partial(thoughts.generate, models.get_or_default(name), request)
        return JSONResponse(write_reply(await outcome(http, work), body))

    @router.post("/models/{name:path}:streamGenerateContent")
    async def stream_generate_content(name: str, http: Http) -> Response:
        body, request = await run_in_threadpool(_read, await http.body())
        model = models.get_or_default(name)
        chunks = _chunks(http, partial(thoughts.generate, model, request), body, model.name)
        if http.query_params.get("alt") == "sse":
            return await event_stream(chunks)
        return JSONResponse([chunk async for chunk in chunks])

    @router.post("/models/{name:path}:countTokens")
    async def count_tokens(name: str, http: Http) -> Response:
        _, request = await run_in_threadpool(_read, await http.body())
        work = partial(models.get_or_default(name).count_tokens, request)
        return JSONResponse({"totalTokens": await outcome(http, work)})

    return router


def _read(content: bytes) -> tuple[GenerateContent, Request]:
    body = parse(GenerateContent, content)
    return body, read_request(body)


async def _chunks(
    http: Http, work: Work, body: GenerateContent, model: str
) -> AsyncGenerator[Json, None]:
    thought = text = held = ""
    async with aclosing(relay(http, work)) as news:
        async for item in news:
            if isinstance(item, Reply):
                rest = item.model_copy(update={"thought": unsent(item.thought, thought)})
                yield write_reply(rest, body, streamed=text)
            elif item.kind == "thought" and item.text and body.wants_thoughts:
                thought += item.text
                yield write_chunk([{"text": item.text, "thought": True}], model)
            elif item.kind == "text" and item.text and not body.wants_bare_enum:
                # One piece is held back, so that the last chunk has text as well as the reason.
                if held:
                    yield write_chunk([{"text": held}], model)
                text, held = text + held, item.text
