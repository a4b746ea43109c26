"""A function's hints and docstring give one pydantic model: the tool's schema and its validator."""

import functools
import inspect
import keyword
import re
import typing
import warnings
from collections.abc import Callable, Mapping
from types import MethodType, SimpleNamespace
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, PydanticUserError, ValidationError, create_model
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema

from toollab.calls import call_problem
from toollab.toolbox.docstrings import read_docstring
from toollab.toolbox.failures import BadTools, ToolFailure
from toollab.toolbox.schemas import tidy
from toollab.types import ToolCall, ToolSpec

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)

_STARRED = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)


class ToolHint(UserWarning):
    """The tool works, but a model would use it better if something were added."""


def changes_state(function: F) -> F:
    """Mark a tool that writes, sends or buys something, so that approval can single it out."""
    vars(getattr(function, "__func__", function))["changes_state"] = True
    return function


def tool_spec(function: Function) -> ToolSpec:
    """What a model is told about this function."""
    return Definition(function).spec


def _undisguised(function: Function) -> Function:
    """The function whose name and signature count, which a careless decorator may have hidden."""
    hidden = _behind_bare_wrapper(inspect.unwrap(getattr(function, "__func__", function)))
    if hidden is None:
        return function
    if inspect.ismethod(function):
        hidden = MethodType(hidden, function.__self__)
    return _undisguised(hidden)


def original(function: Function) -> Function:
    """The function that a person wrote, beneath any decorators and partials."""
    function = inspect.unwrap(_undisguised(function))
    return original(function.func) if isinstance(function, functools.partial) else function


def _behind_bare_wrapper(function: Function) -> Function | None:
    """A decorator without `functools.wraps` leaves (*args, **kwargs) around the real function."""
    if not inspect.isfunction(function) or not function.__closure__:
        return None
    if tuple(p.kind for p in inspect.signature(function).parameters.values()) != _STARRED:
        return None
    captured = inspect.getclosurevars(function).nonlocals.values()
    inner = [value for value in captured if inspect.isfunction(value) and value is not function]
    return inner[0] if len(inner) == 1 else None


class _QuietSchema(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}


class Definition:
    """One function as a tool."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self._written = original(function)
        self.name = _name_of(function, self._written)
        try:
            signature = inspect.signature(_undisguised(function))
        except ValueError:
            raise BadTools(
                f"Python cannot see the parameters of {self.name}. Call it from a function of your "
                "own that has type hints, and offer that."
            ) from None
        fixed = function.keywords if isinstance(function, functools.partial) else {}
        offered = [
            p
            for p in signature.parameters.values()
            if p.kind not in _STARRED and p.name not in fixed
        ]
        # Fields are numbered, so that a parameter called `json` or `schema` cannot clash with
        # pydantic's own names. Their aliases are the names on the wire.
        self._parameters = {f"argument {number}": p for number, p in enumerate(offered)}
        try:
            self._model = self._make_model()
            self.spec = self._make_spec()
        except (PydanticUserError, TypeError, ValueError, re.error) as error:
            cause = re.split(r"\. Set `|\n", str(error))[0]
            raise BadTools(
                f"{self.name} has a parameter that a model cannot write as JSON ({cause}). Use "
                "str, int, float, bool, date, list, dict, Literal, Enum or a pydantic model."
            ) from None

    def bind(self, call: ToolCall) -> Callable[[], Any]:
        """The function, ready to run on the call's arguments as real Python objects."""
        try:
            values = self._model.model_validate(call.arguments)
        except ValidationError as error:
            problems = [self._explain(problem) for problem in error.errors()[:5]]
            raise ToolFailure("INVALID_INPUT", "; ".join(problems)) from None
        if problem := call_problem(call, [self.spec]):  # pydantic alone would take true for 1
            raise ToolFailure("INVALID_INPUT", problem)
        positional, named = [], {}
        for field, parameter in self._parameters.items():
            given = field in values.model_fields_set or isinstance(parameter.default, FieldInfo)
            value = getattr(values, field) if given else parameter.default
            if parameter.kind is parameter.POSITIONAL_ONLY:
                positional.append(value)
            elif parameter.default is parameter.empty:
                named[parameter.name] = getattr(values, field)
            elif given:
                named[parameter.name] = value
        return functools.partial(self.function, *positional, **named)

    def _explain(self, problem: Mapping[str, Any]) -> str:
        place = ".".join(map(str, problem["loc"]))[:100]
        if problem["type"] == "extra_forbidden" and len(problem["loc"]) == 1:
            known = ", ".join(self.spec.parameters["properties"]) or "none"
            return f"{place}: no such argument (the arguments are: {known})"
        return f"{place}: {problem['msg'].removeprefix('Value error, ')}"

    def _make_model(self) -> type[BaseModel]:
        config = ConfigDict(
            extra="forbid",
            allow_inf_nan=False,
            regex_engine="python-re",  # the one jsonschema uses, and it has look-ahead
            alias_generator=lambda field: self._wire_name(field),
        )
        fields: dict[str, Any] = {
            field: self._hint(p) if p.default is p.empty else (self._hint(p), p.default)
            for field, p in self._parameters.items()
        }
        return create_model(self.name, __config__=config, **fields)

    def _wire_name(self, field: str) -> str:
        """`from_` travels as `from`. The fields of a nested dataclass come here too."""
        if field not in self._parameters:
            return field
        name = self._parameters[field].name
        return name[:-1] if name.endswith("_") and keyword.iskeyword(name[:-1]) else name

    def _make_spec(self) -> ToolSpec:
        described = read_docstring(
            inspect.getdoc(self.function if self._has_own_doc() else self._written) or ""
        )
        if not described.summary:
            self._advise("has no docstring. Add a line that says what it does: the model reads it.")
        schema = tidy(self._model.model_json_schema(schema_generator=_QuietSchema))
        for field, parameter in self._parameters.items():
            info = self._model.model_fields[field]
            wire = str(info.validation_alias)
            texts = [info.description, *info.metadata]  # Annotated[str, "a city"] describes too
            texts += [described.parameters.get(name) for name in (parameter.name, wire)]
            text = next((text for text in texts if text and isinstance(text, str)), None)
            if text and wire in schema["properties"]:
                schema["properties"][wire]["description"] = text
        wires = [str(info.validation_alias) for info in self._model.model_fields.values()]
        if len(set(wires)) < len(wires):
            raise BadTools(f"{self.name} has two parameters with one wire name. Change an alias.")
        return ToolSpec(
            name=self.name,
            description=described.summary,
            parameters={"type": "object", "properties": {}} | schema,
            changes_state=any(
                getattr(f, "changes_state", False) is True for f in (self.function, self._written)
            ),
        )

    def _has_own_doc(self) -> bool:
        return inspect.isroutine(self.function) and bool(self.function.__doc__)

    def _hint(self, parameter: inspect.Parameter) -> Any:
        if parameter.annotation is parameter.empty:
            self._advise(
                f"has no type hint for {parameter.name!r}, so the model may pass anything. "
                f"Add one, such as `{parameter.name}: str`."
            )
            return Any
        # One at a time, so that a return type imported only for type checkers does no harm.
        holder = SimpleNamespace(__annotations__={"hint": parameter.annotation})
        body = self._written if inspect.isroutine(self._written) else type(self._written).__call__
        names = getattr(body, "__globals__", {})
        try:
            return typing.get_type_hints(holder, names, _local_names(body), True)["hint"]
        except (NameError, AttributeError, SyntaxError) as error:
            raise BadTools(
                f"The type hint of {parameter.name!r} in {self.name} cannot be read: {error}. "
                "Define or import that type at the top level of the file."
            ) from None

    def _advise(self, advice: str) -> None:
        code = getattr(self._written, "__code__", None)
        file, line = (code.co_filename, code.co_firstlineno) if code else (self.name, 0)
        message = f"The tool {self.name} {advice}"
        warnings.warn_explicit(message, ToolHint, file, line, registry=_advised)


_advised: dict[Any, Any] = {}  # lets `warnings` give each hint once


def _name_of(function: Function, written: Function) -> str:
    named = _undisguised(function)
    name = getattr(named, "__name__", None) or getattr(written, "__name__", type(written).__name__)
    if name == "<lambda>":
        raise BadTools("A lambda has no name for the model to call. Write the tool with `def`.")
    return str(name)


def _local_names(function: Any) -> dict[str, Any]:
    """The names around a nested function, which hints kept as text may use."""
    names: dict[str, Any] = {}
    qualified = getattr(function, "__qualname__", "")
    if "<locals>" not in qualified:
        return names
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        if qualified.startswith(f"{frame.f_code.co_qualname}.<locals>."):
            names = dict(frame.f_locals) | names
    return names | dict(inspect.getclosurevars(function).nonlocals)
