"""Puts the server together."""

from collections.abc import Iterable, Mapping

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from starlette.routing import Route

from toollab.server.envelope import use_envelope
from toollab.server.limits import BodyLimits
from toollab.server.mcp_route import McpRoute
from toollab.server.model_routes import model_routes
from toollab.server.models import EnabledModels
from toollab.server.origin import SameOriginOnly
from toollab.server.sign_in import StudentsOnly
from toollab.server.tool_routes import tool_routes
from toollab.server.web.routes import add_web_page
from toollab.toolbox import Tools, as_source


def create_app(
    source: Tools,
    *,
    routes: Mapping[str, str] | None = None,
    allowed_hosts: Iterable[str] = (),
    models: EnabledModels | None = None,
    tokens: Mapping[str, str] | None = None,
) -> FastAPI:
    """A server for these tools.

    `routes` gives tools a second address, as in {"POST /weather": "get_weather"}.
    `allowed_hosts` are names that it answers to, beside its addresses and the machine's own name.
    `models` adds the model's routes. `tokens`, by student's name, shuts out everyone else.
    """
    source = as_source(source)
    app = FastAPIOffline(title="toollab", redoc_url=None)
    use_envelope(app)
    app.include_router(tool_routes(source, routes or {}))
    app.routes.append(Route("/mcp", McpRoute(source), methods=["POST"]))
    if models:
        app.include_router(model_routes(models))
    add_web_page(app, source, models)
    app.add_middleware(BodyLimits)
    if tokens is not None:
        app.add_middleware(StudentsOnly, tokens=tokens)
    app.add_middleware(SameOriginOnly, allowed_hosts=allowed_hosts)  # the last added runs first
    return app
