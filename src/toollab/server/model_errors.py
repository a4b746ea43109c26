"""The error body of the model routes. Gemini's clients and OpenAI's can both read it."""

import logging
from asyncio import CancelledError
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from toollab.errors import InvalidRequest, QuotaSpent, ToollabError
from toollab.server.fair_queue import QueueFull
from toollab.server.models import NotEnabled
from toollab.server.students import NoToken
from toollab.text import printable

_MODEL_PATHS = ("/v1/", "/v1beta/")
STOPPED = ToollabError("The server was stopped. Try again when it is back.")


class Forbidden(ToollabError):
    """The request came by a way that this server does not allow."""


# The first that fits gives the HTTP status, Gemini's `status` and OpenAI's `type`.
_KINDS = [
    (InvalidRequest, 400, "INVALID_ARGUMENT", "invalid_request_error"),
    (NoToken, 401, "UNAUTHENTICATED", "authentication_error"),
    (Forbidden, 403, "PERMISSION_DENIED", "permission_error"),
    (NotEnabled, 404, "NOT_FOUND", "not_found_error"),
    (QueueFull, 429, "RESOURCE_EXHAUSTED", "rate_limit_error"),
    (QuotaSpent, 429, "RESOURCE_EXHAUSTED", "insufficient_quota"),
    (ClientDisconnect, 499, "CANCELLED", "cancelled"),
    (ToollabError, 503, "UNAVAILABLE", "server_error"),
    (Exception, 500, "INTERNAL", "server_error"),
]


def error_body(error: Exception) -> dict[str, Any]:
    code, status, kind = next(row[1:] for row in _KINDS if isinstance(error, row[0]))
    message = printable(str(error))
    if code == 500:
        logging.getLogger(__name__).error("A model request failed.", exc_info=error)
        message = f"The server failed with {type(error).__name__}. Its console has the details."
    return {"error": {"code": code, "message": message, "status": status, "type": kind}}


def model_error(error: Exception) -> Response:
    body = error_body(error)
    return JSONResponse(body, body["error"]["code"])


def refusal(path: str, error: ToollabError, envelope: Response) -> Response:
    """For a request that is stopped before its route: the body that its client can read."""
    return model_error(error) if path.startswith(_MODEL_PATHS) else envelope


class ModelRoute(APIRoute):
    """A route whose failures answer with `error_body`."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            try:
                return await handler(request)
            except Exception as error:
                return model_error(error)
            except CancelledError:  # Ctrl-C: the client gets a reason, the console no traceback
                return model_error(STOPPED)

        return guarded
