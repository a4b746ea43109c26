"""The grammar of a turn: a thought, then either valid calls or an answer."""

import json
from functools import lru_cache
from typing import Any

from llguidance import LLMatcher
from outlines.backends import LLGuidanceBackend
from outlines.models import Transformers

from toollab.backends.local.grammar_schema import for_grammar
from toollab.backends.local.prompt import ACTION, ANSWER, OBSERVATION, THOUGHT, is_acting
from toollab.errors import InvalidRequest
from toollab.types import JsonSchema, Mode, Request, ToolSpec

MAX_CALLS = 16
_ANY_TEXT = r"/\S(.|\n)*/"
_THOUGHT_TEXT = r"/ \S[^\n]{0,239}/"
# Tried in turn until llguidance accepts the schema.
_LEFT_OUT: list[tuple[str, ...]] = [
    (),
    ("pattern", "patternProperties"),
    ("pattern", "patternProperties", "multipleOf", "format", "minProperties", "maxProperties"),
]


class Grammars:
    """Compiles grammars for one tokenizer."""

    def __init__(self, tokenizer: Any) -> None:
        self.backend = LLGuidanceBackend(Transformers(None, tokenizer))  # type: ignore[arg-type]
        self.vocabulary = self.backend.llg_tokenizer
        self._json_rule = lru_cache(maxsize=512)(self._compile_json_rule)

    def matcher(self, request: Request) -> LLMatcher:
        """Follows one reply token by token."""
        matcher = LLMatcher(self.vocabulary, self._compile(self.lark(request)), log_level=0)
        if matcher.is_error():
            raise InvalidRequest(f"The tools' schemas make no grammar: {matcher.get_error()[:300]}")
        return matcher

    def lark(self, request: Request) -> str:
        schema, tools = request.response_schema, request.callable_tools()
        text = _ANY_TEXT if schema is None else self._json(schema, "The response schema")
        if not is_acting(request):
            return f"start: {text}"
        choices = ["answer"] * (request.mode is not Mode.ANY) + ["actions"] * bool(tools)
        rules = [
            f'start: "{THOUGHT}" {_THOUGHT_TEXT} "\\n" ({" | ".join(choices)})',
            f'answer: "{ANSWER} " {text}',
        ]
        if tools:
            rules += [
                # A model that follows worked examples ends its calls by starting on their results.
                f'actions: action ("\\n" action){{0,{MAX_CALLS - 1}}} ("\\n{OBSERVATION}")?',
                f'action: "{ACTION} {{\\"tool\\": " ({" | ".join(map(self._call, tools))}) "}}"',
            ]
        return "\n".join(rules)

    def _call(self, tool: ToolSpec) -> str:
        opening = f'{json.dumps(tool.name, ensure_ascii=False)}, "arguments": '
        schema = {**tool.parameters, "type": "object"}
        if not schema.keys() & {"$ref", "allOf", "anyOf", "oneOf"} and not schema.get("required"):
            schema.setdefault("additionalProperties", False)  # a tool without parameters takes none
        arguments = self._json(schema, f"The schema of {tool.name}")
        return f"{json.dumps(opening, ensure_ascii=False)} {arguments}"

    def _json(self, schema: JsonSchema, owner: str) -> str:
        return self._json_rule(json.dumps(schema), owner)

    def _compile_json_rule(self, schema: str, owner: str) -> str:
        for without in _LEFT_OUT:
            rule = f"%json {json.dumps(for_grammar(json.loads(schema), without))}"
            # outlines does not validate, and a bad grammar would only ever allow the end token.
            problem = LLMatcher.validate_grammar(self._compile(f"start: {rule}"))
            if not problem:
                return rule
        raise InvalidRequest(f"{owner} cannot be used: {problem.splitlines()[0]}. Simplify it.")

    def _compile(self, lark: str) -> str:
        return str(self.backend.get_cfg_logits_processor(lark).grammar)
