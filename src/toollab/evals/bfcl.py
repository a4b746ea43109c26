"""The single-turn Python categories of the Berkeley Function Calling Leaderboard, version 4."""

import hashlib
import json
import os
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import Any, Self

from pydantic import model_validator

from toollab.agent import Run, Step, StopReason
from toollab.evals.cases import BadCases, Case
from toollab.evals.reading import json_rows
from toollab.types import JsonSchema, Message, Model, Request, ToolSpec

CATEGORIES = (
    "simple_python",
    "multiple",
    "parallel",
    "parallel_multiple",
    "irrelevance",
    "live_simple",
    "live_multiple",
    "live_parallel",
    "live_parallel_multiple",
    "live_irrelevance",
    "live_relevance",
)
DEFAULT_SAMPLE = 50
_JSON_TYPES = {"dict": "object", "float": "number", "tuple": "array", "any": "string"}


class BfclCase(Case):
    """`functions` and `ground_truth` are in BFCL's own notation."""

    messages: list[Message]
    functions: list[dict[str, Any]]
    ground_truth: list[dict[str, dict[str, list[Any]]]] = []

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if not self.ground_truth and not self.kind.endswith("relevance"):
            raise ValueError("it has no answer in possible_answer")
        return self

    def tool_specs(self) -> list[ToolSpec]:
        return [
            ToolSpec(
                name=function["name"],
                description=function.get("description", ""),
                parameters=json_schema(function["parameters"]),
            )
            for function in self.functions
        ]


def read_bfcl(folder: str | os.PathLike[str], sample: int = DEFAULT_SAMPLE) -> list[BfclCase]:
    """The same `sample` cases of each category every time, the categories taking turns."""
    folder = Path(folder).expanduser()
    places = [folder, folder / "data", folder / "bfcl_eval" / "data"]
    files = {
        category: file
        for place in places
        for category in CATEGORIES
        if (file := place / f"BFCL_v4_{category}.json").is_file()
    }
    if not files:
        raise BadCases(
            f"{folder} is a folder, but has no BFCL_v4_*.json. Name a file of cases, or unzip "
            "the wheel from `pip download --no-deps bfcl-eval` there."
        )
    samples = [_read_category(category, file, sample) for category, file in files.items()]
    return [case for turn in zip_longest(*samples) for case in turn if case]


def _read_category(category: str, file: Path, sample: int) -> list[BfclCase]:
    place = file.name
    try:
        # BFCL pairs the two files line by line; a few ids differ between them.
        rows = list(json_rows(file))
        truths: list[Any] = [[]] * len(rows)
        if not category.endswith("relevance"):
            answers = json_rows(file.parent / "possible_answer" / file.name)
            truths = [answer["ground_truth"] for _, answer in answers]
        pairs = sorted(zip(rows, truths, strict=True), key=lambda pair: _shuffled(pair[0][1]["id"]))
        cases = []
        for (place, row), truth in pairs[:sample]:
            messages = [Message(role=m["role"], text=m["content"]) for m in row["question"][0]]
            case = BfclCase(
                id=row["id"],
                kind=category,
                input=messages[-1].text.strip() or "(blank)",
                messages=messages,
                functions=row["function"],
                ground_truth=truth,
                place=place,
            )
            case.tool_specs()  # a malformed function shows now
            cases.append(case)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        cause = f"{type(error).__name__}: {str(error)[:200]}"
        raise BadCases(f"{place} is not BFCL v4 data ({cause}). Download it again.") from None
    return cases


def _shuffled(name: str) -> bytes:
    """An order that no version of Python changes, and in which a sample starts a larger one."""
    return hashlib.sha256(f"toollab:{name}".encode()).digest()


def json_schema(written: dict[str, Any]) -> JsonSchema:
    """BFCL's description of a value, which has Python's names for types, as JSON Schema."""
    schema = {key: value for key, value in written.items() if key != "optional"}
    kind = schema["type"] = _JSON_TYPES.get(schema["type"], schema["type"])
    # Some enums, taken at their word, would allow no value at all.
    if "enum" in schema and kind == "array":
        schema["items"] = {"type": "string", **schema.get("items", {}), "enum": schema.pop("enum")}
    elif "enum" in schema and kind != "string":
        options = schema.pop("enum")
        with suppress(ValueError):
            schema["enum"] = [json.loads(str(option).lower()) for option in options]
    if "items" in schema:
        schema["items"] = json_schema(schema["items"])
    if "properties" in schema:
        schema["properties"] = {k: json_schema(v) for k, v in schema["properties"].items()}
    return schema


def one_step(case: BfclCase, model: Model, system: str, grammar: bool, max_tokens: int) -> Run:
    """BFCL has no tools to run: it looks only at the calls in the model's first reply."""
    request = Request(
        messages=[Message(role="system", text=system), *case.messages] if system else case.messages,
        tools=case.tool_specs(),
        grammar=grammar,
        max_tokens=max_tokens,
    )
    reply = model.generate(request)
    return Run(
        question=case.input,
        answer=reply.text,
        stop_reason=StopReason.ANSWERED,
        steps=[Step(**dict(reply), number=1)],
    )
