"""Exercise 4: the tool server. Check your work with `toollab lab --only 4`.

To try it by hand, run this in the workspace and open http://127.0.0.1:8001/docs:

    uvicorn tools.server:app --reload --port 8001

The work is done by the functions in this folder. They raise ValueError for bad input and
LookupError for something that does not exist. Your job is the routes, the bodies and the errors.
"""

from fastapi.responses import JSONResponse
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel

from tools.faq import search_faq

app = FastAPIOffline(title="My tool server")  # FastAPI, with a /docs that needs no network


def success(result: object) -> dict:
    return {"ok": True, "result": result}


def failure(status: int, code: str, message: str) -> JSONResponse:
    return JSONResponse({"ok": False, "error": {"code": code, "message": message}}, status)


class FaqQuery(BaseModel):
    query: str


@app.post("/faq")
def faq(body: FaqQuery) -> dict:
    return success(search_faq(body.query))


# TODO 4: POST /weather          {"city": ..., "units": ...}, where units may be left out
# TODO 4: POST /convert          {"amount": ..., "from": ..., "to": ...}: see Field(alias="from")
# TODO 4: POST /tasks/add        {"title": ...}
# TODO 4: GET  /tasks/list
# TODO 4: POST /tasks/complete   {"task_id": ...}
# TODO 4: answer every error with failure(). Use @app.exception_handler for ValueError,
#         LookupError, FastAPI's RequestValidationError and Starlette's HTTPException.

# TODO 7: POST /tickets/create   {"issue": ...}
# TODO 7: POST /tickets/lookup   {"ticket_id": ...}
