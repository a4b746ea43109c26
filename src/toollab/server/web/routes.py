"""The page's files, and the few routes that its scripts call."""

import ipaddress
import mimetypes
from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from toollab.agent.log import DEFAULT_LOG
from toollab.backends.wire.fields import parse
from toollab.server.model_errors import ModelRoute
from toollab.server.models import EnabledModels, NotEnabled
from toollab.server.relay import Work, event_stream, relay
from toollab.server.web.past_runs import Page, PastRuns
from toollab.server.web.playground import Question, play
from toollab.server.web.rows import Row, rows_of_run
from toollab.toolbox import ToolFailure, owner
from toollab.types import ToolSource

STATIC = Path(__file__).parent / "static"
_PAGE_HEADERS = {
    # Even if text were taken for markup, it could run no script and reach no other host.
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-cache",
}


def add_web_page(app: FastAPI, source: ToolSource, models: EnabledModels | None) -> None:
    # Windows' registry may call scripts plain text, and browsers refuse such a module.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", _AlwaysCurrent(directory=STATIC))
    logs = _Logs(DEFAULT_LOG.absolute())
    tools = source.list_tools()
    router = APIRouter(include_in_schema=False, dependencies=[Depends(_keep_out_of_caches)])

    @router.get("/")
    async def page() -> Response:
        return FileResponse(STATIC / "index.html", headers=_PAGE_HEADERS)

    @router.get("/web/setup")
    async def setup() -> dict[str, Any]:
        return {"student": owner.get(), "models": models.names if models else [], "tools": tools}

    async def ask(http: Request) -> Response:
        question = parse(Question, await http.body())
        if models is None:
            raise NotEnabled("This server has no model. Start one with `toollab serve`.")
        work = partial(play, question, source, models.get(question.model), logs.path())
        return await event_stream(_rows(http, work))

    router.add_api_route("/web/ask", ask, methods=["POST"], route_class_override=ModelRoute)

    @router.get("/web/runs")
    def list_runs(http: Request, search: str = "", skip: Annotated[int, Query(ge=0)] = 0) -> Page:
        return logs.readable_by(http).page(search, skip)

    @router.get("/web/runs/{run_id}")
    def show_run(http: Request, run_id: str) -> list[Row]:
        return list(rows_of_run(logs.readable_by(http).run(run_id)))

    app.include_router(router)


class _Logs:
    """Each student has a log of their own. With no class, it is the one that commands write."""

    def __init__(self, common: Path) -> None:
        self._common = common
        self._past_runs = cache(PastRuns)

    def path(self) -> Path:
        if student := owner.get():
            return self._common.parent / "students" / f"{quote(student, safe='')}.jsonl"
        return self._common

    def readable_by(self, http: Request) -> PastRuns:
        # `uvicorn --host 0.0.0.0` asks for no tokens, and must not publish its user's runs.
        if not owner.get() and not _is_from_this_machine(http):
            raise ToolFailure(
                "DENIED",
                "Past runs are shown only on the server's own machine. "
                "For a class, start it with `toollab serve --host 0.0.0.0`.",
            )
        return self._past_runs(self.path())


def _is_from_this_machine(http: Request) -> bool:
    try:
        return ipaddress.ip_address(http.client.host if http.client else "").is_loopback
    except ValueError:
        return False


async def _rows(http: Request, work: Work) -> AsyncGenerator[dict[str, Any], None]:
    async with aclosing(relay(http, work)) as rows:
        async for row in rows:
            if row:
                yield row.model_dump(exclude_defaults=True)


async def _keep_out_of_caches(response: Response) -> None:
    """Students share machines."""
    response.headers["Cache-Control"] = "no-store"


class _AlwaysCurrent(StaticFiles):
    """Browsers ask before they reuse a file, so that old and new scripts are never mixed."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "no-cache"
        return response
