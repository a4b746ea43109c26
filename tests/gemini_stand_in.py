"""A loopback stand-in for Google's service, which enforces the rules that Google documents.

    with gemini_stand_in(ScriptedModel([...])) as google:
        monkeypatch.setenv("GEMINI_API_KEY", KEY)
        Agent(tools, model=google.model_name)

Any Model can play Gemini. Whatever is put in `google.planned` is sent in place of its replies.
The checks read the raw JSON and share no code with the backend that they test.
"""

import base64
from contextlib import contextmanager
from itertools import count

from fastapi import Body, FastAPI, Header, Response
from fastapi.responses import JSONResponse

from toollab.backends.wire.fields import read
from toollab.backends.wire.gemini_serving import GenerateContent, read_request
from toollab.server.background import serving

KEY = "stand-in-key-0123456789"
RETIRED = "gemini-2.0-flash"
FOREIGN_CALL = "skip_thought_signature_validator"


def failure(code, status, message, details=()):
    body = {"error": {"code": code, "status": status, "message": message, "details": [*details]}}
    return JSONResponse(body, code)


def over_quota(period, delay="0.05s", limit=15):
    """A 429 for the period "Minute" or "Day"."""
    rpc = "type.googleapis.com/google.rpc."
    violation = {"quotaId": f"GenerateRequestsPer{period}PerProjectPerModel-FreeTier"}
    details = [
        {"@type": rpc + "QuotaFailure", "violations": [violation]},
        {"@type": rpc + "RetryInfo", "retryDelay": delay},
    ]
    return failure(429, "RESOURCE_EXHAUSTED", f"Quota exceeded, limit: {limit}", details)


class StandIn:
    def __init__(self, model, ids):
        self.model = model
        self.ids = ids
        self.url = ""
        self.bodies = []
        self.planned = []  # responses, JSON bodies, or functions that give one
        self.refusals = []  # the rules that were broken
        self._signed = {}
        self._numbers = count(1)

    @property
    def model_name(self):
        return f"gemini@{self.url}"

    def answer(self, name, body, key):
        self.bodies.append(body)
        if key != KEY:
            details = [{"reason": "API_KEY_INVALID"}]
            return failure(400, "INVALID_ARGUMENT", f"API key not valid: {key}", details)
        if name == RETIRED:
            return failure(404, "NOT_FOUND", f"models/{name} is no longer available.")
        if problem := next(self._broken_rules(body), None):
            self.refusals.append(problem)
            return failure(400, "INVALID_ARGUMENT", problem)
        if self.planned:
            planned = self.planned.pop(0)
            return planned if isinstance(planned, dict | Response) else planned()
        return self._reply(self.model.generate(read_request(read(GenerateContent, body))), name)

    def _reply(self, reply, name):
        parts = [{"functionCall": {"name": c.name, "args": c.arguments}} for c in reply.calls]
        for part in parts if self.ids else []:
            part["functionCall"]["id"] = f"google-{next(self._numbers)}"
        if parts:  # only the first of parallel calls is signed
            signature = b"\xfb\xff\xfe signature %d" % next(self._numbers)
            self._signed[signature] = dict(parts[0]["functionCall"])
            parts[0]["thoughtSignature"] = base64.b64encode(signature).decode()
        thought = [{"text": reply.thought, "thought": True}] if reply.thought else []
        content = {"role": "model", "parts": thought + (parts or [{"text": reply.text}])}
        return {
            "candidates": [{"content": content, "finishReason": "STOP"}],
            "usageMetadata": {
                "promptTokenCount": 20,
                "candidatesTokenCount": 5,
                "thoughtsTokenCount": 2,
            },
            "modelVersion": name,
        }

    def _broken_rules(self, body):
        contents = body["contents"]
        if contents[0]["role"] != "user" or contents[-1]["role"] != "user":
            yield "The conversation must start and end with the user."
        for before, content in zip([{"parts": []}, *contents], contents, strict=False):
            if content["role"] not in ("user", "model") or not content["parts"]:
                yield "Each content needs the role user or model, and parts."
            calls, responses = _all(before, "functionCall"), _all(content, "functionResponse")
            if _labels(calls) != _labels(responses):
                yield "Each call needs exactly one response, with its id and name."
            if any(not isinstance(response["response"], dict) for response in responses):
                yield "A response must be an object."
            first = next((part for part in content["parts"] if "functionCall" in part), None)
            if first and not self._is_signed(first):
                yield "A function call is missing its thought signature."
        calling = body.get("toolConfig", {}).get("functionCallingConfig", {})
        if "allowedFunctionNames" in calling and calling["mode"] not in ("ANY", "VALIDATED"):
            yield "Allowed names need the mode ANY or VALIDATED."
        if calling and not body.get("tools"):
            yield "A function calling config needs tools."
        if any(f"'{keyword}':" in str(body.get("tools")) for keyword in ("const", "$schema")):
            yield "The schema holds an unknown keyword."

    def _is_signed(self, part):
        signature = part.get("thoughtSignature", "")
        signed = self._signed.get(base64.urlsafe_b64decode(signature + "=="))
        return signature == FOREIGN_CALL or signed == part["functionCall"]


def _all(content, kind):
    return [part[kind] for part in content["parts"] if kind in part]


def _labels(items):
    return [(item.get("id"), item["name"]) for item in items]


@contextmanager
def gemini_stand_in(model=None, ids=True):
    """`ids=False` sends calls with no id, as some of Google's models do."""
    stand_in, app = StandIn(model, ids), FastAPI()
    whole_body, header = Body(), Header("")

    @app.post("/v1beta/models/{name}:generateContent")
    def generate(name: str, body: dict = whole_body, x_goog_api_key: str = header):
        return stand_in.answer(name, body, x_goog_api_key)

    with serving(app) as stand_in.url:
        yield stand_in
