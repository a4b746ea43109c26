"""The model's routes: our own, which carries whole requests, and then Gemini's and OpenAI's."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial

from fastapi import APIRouter, Response
from fastapi import Request as Http
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from toollab.backends import remote
from toollab.backends.wire.fields import Json, parse, unsupported
from toollab.backends.wire.schemas import check_schema
from toollab.server.gemini_routes import gemini_routes
from toollab.server.model_errors import ModelRoute
from toollab.server.models import MAX_OUTPUT_TOKENS, EnabledModels
from toollab.server.openai_routes import openai_routes
from toollab.server.relay import Work, event_stream, relay
from toollab.server.thoughts import Thoughts
from toollab.types import Reply, Request


class WholeRequest(BaseModel):
    model: str
    request: Request


def model_routes(models: EnabledModels) -> APIRouter:
    router = APIRouter(route_class=ModelRoute, include_in_schema=False)
    thoughts = Thoughts()
    router.include_router(openai_routes(models, thoughts))
    router.include_router(gemini_routes(models, thoughts), prefix="/v1")
    router.include_router(gemini_routes(models, thoughts), prefix="/v1beta")

    @router.post(remote.PATH)
    async def generate(http: Http) -> Response:
        body = await run_in_threadpool(_read, await http.body())
        # No default here: a score labelled with one model must never come from another.
        model = models.get(body.model)
        return await event_stream(_events(http, partial(model.generate, body.request)))

    # Both protocols list models at the same path, so one reply has the fields of both.
    @router.get("/v1/models")
    @router.get("/v1beta/models")
    async def list_models() -> Json:
        listed = [_describe(name) for name in models.names]
        return {"object": "list", "data": listed, "models": listed}

    @router.get("/v1/models/{name:path}")
    @router.get("/v1beta/models/{name:path}")
    async def get_model(name: str) -> Json:
        return _describe(models.get_or_default(name).name)

    async def lacking(http: Http) -> None:
        raise unsupported(f"{http.method} {http.url.path:.200}")

    methods = ["GET", "POST", "PUT", "PATCH", "DELETE"]
    for prefix in ("/v1", "/v1beta", "/upload/v1", "/upload/v1beta"):
        router.add_api_route(prefix + "/{rest:path}", lacking, methods=methods)
    return router


def _read(content: bytes) -> WholeRequest:
    body = parse(WholeRequest, content)
    for tool in body.request.tools:
        check_schema(tool.parameters, f"the tool {tool.name!r}")
    check_schema(body.request.response_schema or {}, "the response")
    return body


async def _events(http: Http, work: Work) -> AsyncGenerator[Json, None]:
    async with aclosing(relay(http, work)) as news:
        async for item in news:
            yield {"reply" if isinstance(item, Reply) else "delta": item.model_dump(mode="json")}


def _describe(name: str) -> Json:
    return {
        "name": f"models/{name}",
        "displayName": name,
        "outputTokenLimit": MAX_OUTPUT_TOKENS,
        "supportedGenerationMethods": ["generateContent", "countTokens"],
        "id": name,
        "object": "model",
        "created": 0,
        "owned_by": "toollab",
    }
