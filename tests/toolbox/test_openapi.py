"""Against a FastAPI app that knows nothing of toollab."""

from typing import Annotated

import pytest
from fastapi import FastAPI, Header, HTTPException, Query, Request
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse
from pydantic import BaseModel
from tool_calls import call, code, value

from toollab.server.background import serving
from toollab.toolbox import BadTools, OpenApiSource, ToolHint, as_source, with_retries

app = FastAPI()
orders = []


class Pet(BaseModel):
    name: str
    friends: list["Pet"] = []


@app.get("/pets/{name}")
def find_pet(name: str, tags: Annotated[list[str], Query()] = (), alive: bool | None = None):
    """Find a pet."""
    if name == "nobody":
        raise HTTPException(404, "No such pet")
    return [name, tags, alive]


@app.put("/pets/{name}")
def rename(name: str, pet: Pet, x_shop: Annotated[str, Header()]):
    return [name, pet.name, x_shop, len(pet.friends)]


@app.post("/total")
def total(numbers: list[int]):
    return sum(numbers)


@app.delete("/pets", status_code=204)
def clear(): ...


@app.post("/orders")
def order():
    orders.append(1)
    return JSONResponse({"ok": False, "error": {"code": "OOPS", "message": "Broke"}}, 500)


@app.post("/payments")
def pay(idempotency_key: Annotated[str, Header()]):
    return idempotency_key


@app.get("/moved")
def moved(to: str):
    return RedirectResponse(to)


@app.api_route("/v1/{rest:path}", methods=["GET", "POST"], include_in_schema=False)
async def echo(request: Request):
    return [request.url.path, request.query_params.multi_items(), (await request.body()).decode()]


DOCUMENTS = {
    "3.0.yaml": """
openapi: 3.0.3
servers: [{url: "/{version}", variables: {version: {default: v1}}}]
components:
  parameters:
    Country: {name: country, in: path, required: true, schema: {type: string, enum: [NO, SE]}}
paths:
  x-note: ignored
  /towns/{country}:
    parameters: [{$ref: "#/components/parameters/Country"}]
    get:
      summary: List towns
      parameters:
        - {name: ids, in: query, explode: false, schema: {type: array, items: {type: integer}}}
        - {name: f, in: query, style: deepObject, schema: {type: object}}
        - name: size
          in: query
          schema: {type: number, minimum: 0, exclusiveMinimum: true, nullable: true}
        - {name: since, in: query, schema: {type: string, default: 2027-01-03}}
    post:
      operationId: towns.add
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              required: [id, town]
              properties: {id: {type: integer, readOnly: true}, town: {type: string}}
    put:
      requestBody: {content: {image/png: {}}}
""",
    "2.0.yaml": """
swagger: "2.0"
basePath: /v1
definitions: {Town: {properties: {town: {type: string}}}}
paths:
  /towns:
    post:
      operationId: add
      parameters:
        - {name: ids, in: query, type: array, items: {type: integer}}
        - {name: it, in: body, required: true, schema: {$ref: "#/definitions/Town"}}
""",
    "other.yaml": "{openapi: 3.1.0}",
}


@app.get("/documents/{name}", include_in_schema=False)
def document(name: str):
    return PlainTextResponse(DOCUMENTS[name])


@pytest.fixture(scope="module")
def url():
    with serving(app) as url:
        yield url


@pytest.fixture(scope="module")
def api(url):
    return as_source(f"{url}/openapi.json")


@pytest.mark.parametrize("path", ["", "/", "/docs", "/openapi.json"])
def test_any_of_the_apps_addresses_gives_its_tools(url, path):
    tools = {tool.name: tool for tool in as_source(url + path).list_tools()}
    assert set(tools) == {"find_pet", "rename", "total", "clear", "order", "pay", "moved"}
    assert tools["find_pet"].description == "Find a pet."
    assert {name for name in tools if not tools[name].changes_state} == {"find_pet", "moved"}
    assert {name for name in tools if tools[name].safe_to_retry} == {"find_pet", "moved", "pay"}


def test_path_query_header_and_body_arguments_arrive(api):
    found = value(api, "find_pet", name="Zoë? #1", tags=["a&b", "c"], alive=False)
    assert found == ["Zoë? #1", ["a&b", "c"], False]
    assert value(api, "find_pet", name="Rex", alive=None) == ["Rex", [], None]
    friends = [{"name": "a", "friends": [{"name": "b"}]}]
    arguments = {"name": "Rex", "field_name": "Max", "x-shop": "north", "friends": friends}
    assert value(api, "rename", **arguments) == ["Rex", "Max", "north", 1]
    assert value(api, "total", body=[1, 2]) == 3
    assert value(api, "clear") == "Done (HTTP 204)."
    assert value(api, "pay", "a") == value(api, "pay", "a") != value(api, "pay", "b")
    assert value(api, "pay") != value(api, "pay")


def test_failures_are_results(api):
    error = call(api, "find_pet", name="nobody").error
    assert error.code == "NOT_FOUND" and "No such pet" in error.message
    for name in (7, "", "..", "../moved"):
        assert code(api, "find_pet", name=name) == "INVALID_INPUT"
    assert (
        code(api, "rename", name="a", field_name="b", **{"x-shop": "a\r\nb: c"}) == "INVALID_INPUT"
    )


def test_a_post_that_may_have_worked_is_not_retried(api):
    assert code(with_retries(api, wait=0), "order") == "SERVER_ERROR" and orders == [1]


def test_redirects_and_headers_stay_on_the_origin(url, api):
    assert value(api, "moved", to="/pets/Rex")[0] == "Rex"
    with serving(app) as other:
        assert "not followed" in call(api, "moved", to=f"{other}/pets/Rex").error.message
        DOCUMENTS["away.yaml"] = DOCUMENTS["2.0.yaml"] + f"host: {other.removeprefix('http://')}"
        away, secret = f"{url}/documents/away.yaml", {"X-Key": "secret"}
        with pytest.raises(BadTools, match="base_url"):
            OpenApiSource(away, headers=secret)
        assert value(OpenApiSource(away, headers=secret, base_url=f"{other}/v1"), "add")


def test_a_version_3_0_document_in_yaml(url):
    with pytest.warns(ToolHint, match="PUT /towns/.* is left out: its body is image/png"):
        towns = as_source(f"{url}/documents/3.0.yaml")
    assert towns.list_tools()[0].parameters["properties"]["since"]["default"] == "2027-01-03"
    sent = value(towns, "get_towns_country", country="NO", ids=[1, 2], f={"a": 1}, size=None)
    assert sent == ["/v1/towns/NO", [["ids", "1,2"], ["f[a]", "1"]], ""]
    assert code(towns, "get_towns_country", country="NO", size=0) == "INVALID_INPUT"
    assert value(towns, "towns_add", country="SE", town="Å B")[2] == "town=%C3%85+B"


def test_a_swagger_2_document(url):
    sent = value(f"{url}/documents/2.0.yaml", "add", ids=[1, 2], town="Oslo")
    assert sent == ["/v1/towns", [["ids", "1,2"]], '{"town": "Oslo"}']


def test_choosing_tools_and_wrong_addresses(url):
    assert len(OpenApiSource(f"{url}/openapi.json", only=["total"]).list_tools()) == 1
    with pytest.raises(BadTools, match="has no totl"):
        OpenApiSource(f"{url}/openapi.json", only=["totl"])
    with pytest.raises(BadTools, match="No OpenAPI document"):
        as_source(f"{url}/documents/other.yaml")
    with pytest.raises(BadTools, match="Give the URL of a toollab server"):
        as_source(f"{url}/nothing")
