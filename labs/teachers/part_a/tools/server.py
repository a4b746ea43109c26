"""Exercises 4 and 7: the tool server. uvicorn tools.server:app --reload --port 8001"""

from http import HTTPStatus
from typing import Annotated, Literal

from fastapi import Body, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from tools.currency import convert_currency
from tools.faq import search_faq
from tools.tasks import add_task, complete_task, list_tasks
from tools.tickets import create_ticket, get_ticket
from tools.weather import get_weather

app = FastAPIOffline(title="My tool server")

# A body with one field needs no class.
OneText = Annotated[str, Body(embed=True)]
OneNumber = Annotated[int, Body(embed=True)]


class Place(BaseModel):
    city: str
    units: Literal["celsius", "fahrenheit"] = "celsius"


class Money(BaseModel):
    amount: float = Field(gt=0, allow_inf_nan=False)
    from_: str = Field(alias="from", pattern="^[A-Za-z]{3}$")
    to: str = Field(pattern="^[A-Za-z]{3}$")


def success(result: object) -> dict:
    return {"ok": True, "result": result}


def failure(status: int, code: str, message: str) -> JSONResponse:
    return JSONResponse({"ok": False, "error": {"code": code, "message": message}}, status)


@app.post("/weather")
def weather(body: Place) -> dict:
    return success(get_weather(body.city, body.units))


@app.post("/convert")
def convert(body: Money) -> dict:
    return success(convert_currency(body.amount, body.from_, body.to))


@app.post("/faq")
def faq(query: OneText) -> dict:
    return success(search_faq(query))


@app.post("/tasks/add")
def tasks_add(title: OneText) -> dict:
    return success(add_task(title))


@app.get("/tasks/list")
def tasks_list() -> dict:
    return success(list_tasks())


@app.post("/tasks/complete")
def tasks_complete(task_id: OneNumber) -> dict:
    return success(complete_task(task_id))


@app.post("/tickets/create")
def tickets_create(issue: OneText) -> dict:
    return success(create_ticket(issue))


@app.post("/tickets/lookup")
def tickets_lookup(ticket_id: OneNumber) -> dict:
    return success(get_ticket(ticket_id))


@app.exception_handler(RequestValidationError)
def bad_body(request: Request, error: RequestValidationError) -> JSONResponse:
    problem = error.errors()[0]
    return failure(400, "INVALID_INPUT", f"{problem['loc'][-1]}: {problem['msg']}")


@app.exception_handler(ValueError)
def bad_value(request: Request, error: ValueError) -> JSONResponse:
    return failure(400, "INVALID_INPUT", str(error))


@app.exception_handler(LookupError)
def not_found(request: Request, error: LookupError) -> JSONResponse:
    return failure(404, "NOT_FOUND", str(error))


@app.exception_handler(HTTPException)
def bad_route(request: Request, error: HTTPException) -> JSONResponse:
    return failure(error.status_code, HTTPStatus(error.status_code).name, error.detail)


@app.exception_handler(Exception)
def crashed(request: Request, error: Exception) -> JSONResponse:
    return failure(500, "SERVER_ERROR", "The server failed.")
