"""The server's side of Gemini's protocol: read a request, write a reply."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, model_validator

from toollab.backends.wire.fields import SAMPLING, Json, read, unsupported, without_nulls
from toollab.backends.wire.gemini_content import Content, GeminiFields, call_part, read_model_parts
from toollab.backends.wire.results import unwrap, unwrap_text
from toollab.backends.wire.schemas import standard_schema, standard_tool
from toollab.backends.wire.turns import answer_text, tidy, unsent
from toollab.errors import InvalidRequest
from toollab.types import JsonSchema, Message, Mode, Reply, Request, ToolCall

_FINISH_REASONS = {
    "stop": "STOP",
    "length": "MAX_TOKENS",
    "invalid": "MALFORMED_FUNCTION_CALL",
    "blocked": "SAFETY",
}


class FunctionDeclaration(GeminiFields):
    name: str
    description: str = ""
    parameters: JsonSchema | None = None
    parameters_json_schema: JsonSchema | None = None
    response: Any = None  # the model sees the result itself, so it needs no schema of it
    response_json_schema: Any = None


class Tool(GeminiFields):
    function_declarations: list[FunctionDeclaration] = []


class FunctionCallingConfig(GeminiFields):
    mode: Annotated[
        Literal["AUTO", "ANY", "NONE", "VALIDATED", "MODE_UNSPECIFIED"],
        BeforeValidator(lambda mode: str(mode).upper()),
    ] = "AUTO"
    allowed_function_names: list[str] | None = None


class ToolConfig(GeminiFields):
    function_calling_config: FunctionCallingConfig = FunctionCallingConfig()


class ThinkingConfig(GeminiFields):
    include_thoughts: bool = False
    thinking_budget: int = 0  # our thought is one line, whatever the budget or the level
    thinking_level: str = ""


class GenerationConfig(GeminiFields):
    temperature: float | None = None
    top_p: float | None = None
    top_k: int | None = None
    seed: int | None = None
    max_output_tokens: int | None = None
    stop_sequences: list[str] = []
    candidate_count: Literal[1] = 1
    response_modalities: list[str] = []
    response_mime_type: Literal["text/plain", "application/json", "text/x.enum"] = "text/plain"
    response_schema: JsonSchema | None = None
    response_json_schema: JsonSchema | None = None
    thinking_config: ThinkingConfig = ThinkingConfig()


class SafetySetting(GeminiFields):
    category: str = ""
    threshold: str = "OFF"


class GenerateContent(GeminiFields):
    """The body of generateContent, streamGenerateContent and countTokens."""

    model: str = ""
    contents: list[Content]
    system_instruction: Content | None = None
    tools: list[Tool] = []
    tool_config: ToolConfig = ToolConfig()
    generation_config: GenerationConfig = GenerationConfig()
    safety_settings: list[SafetySetting] = []

    @model_validator(mode="before")
    @classmethod
    def _unwrap(cls, data: Any) -> Any:
        """countTokens may get a whole request inside a field of its own."""
        return data.get("generateContentRequest", data) if isinstance(data, dict) else data

    @property
    def wants_bare_enum(self) -> bool:
        return self.generation_config.response_mime_type == "text/x.enum"

    @property
    def wants_thoughts(self) -> bool:
        return self.generation_config.thinking_config.include_thoughts


def read_request(body: GenerateContent) -> Request:
    config, calling = body.generation_config, body.tool_config.function_calling_config
    if any(kind.upper() != "TEXT" for kind in config.response_modalities):
        raise unsupported(f"responseModalities {config.response_modalities}")
    if any(setting.threshold not in ("OFF", "BLOCK_NONE") for setting in body.safety_settings):
        raise unsupported("safetySettings that block anything, as it has no content filter")
    messages = [message for content in body.contents for message in _messages(content)]
    if body.system_instruction:
        messages[:0] = _messages(Content(role="system", parts=body.system_instruction.parts))
    fields = {
        "messages": tidy(messages),
        "tools": [
            standard_tool(f.name, f.description, f.parameters_json_schema or f.parameters)
            for tool in body.tools
            for f in tool.function_declarations
        ],
        "mode": {"ANY": Mode.ANY, "NONE": Mode.NONE}.get(calling.mode, Mode.AUTO),
        "allowed": calling.allowed_function_names,
        "max_tokens": config.max_output_tokens,
        "stop": config.stop_sequences,
        "response_schema": _response_schema(config),
        **config.model_dump(include=SAMPLING),
    }
    return read(Request, without_nulls(fields))


def _messages(content: Content) -> list[Message]:
    role = content.role.lower()
    if role in ("model", "assistant"):
        return [read_model_parts(content.parts)]
    if role not in ("user", "tool", "function", "system", ""):
        raise InvalidRequest(f"There is no role called {content.role!r}. Use user or model.")
    if any(part.function_call for part in content.parts):
        raise InvalidRequest("A functionCall is in the user's turn. Give its turn the role model.")
    responses = [part.function_response for part in content.parts if part.function_response]
    messages = [
        Message(role="tool", call=ToolCall(name=r.name, id=r.id), result=unwrap(r.response))
        for r in responses
    ]
    if text := "\n".join(part.text for part in content.parts if part.text):
        messages.append(Message(role="system" if role == "system" else "user", text=text))
    return messages


def _response_schema(config: GenerationConfig) -> JsonSchema | None:
    if schema := config.response_json_schema or config.response_schema:
        return standard_schema(schema, "the response")
    if config.response_mime_type == "text/x.enum":
        raise InvalidRequest("The type text/x.enum needs a responseSchema that lists the values.")
    if config.response_mime_type == "application/json":
        return {"type": ["object", "array"], "additionalProperties": True}
    return None


def write_chunk(parts: list[Json], model: str) -> Json:
    candidate = {"index": 0, "content": {"role": "model", "parts": parts}}
    return {"candidates": [candidate], "modelVersion": model}


def write_reply(reply: Reply, body: GenerateContent, streamed: str = "") -> Json:
    """The whole reply, or the last chunk of one whose text began with `streamed`."""
    text = unsent(answer_text(reply), streamed)
    if body.wants_bare_enum:
        text = str(unwrap_text(text).value)  # without JSON's quotes
    parts = [call_part(call) for call in reply.calls] or [{"text": text}]
    thought = [{"text": reply.thought, "thought": True}] if reply.thought else []
    if body.wants_thoughts:
        parts = thought + parts
    elif reply.calls:
        parts += thought  # last, because code that asked for no thoughts reads parts[0]
    chunk = write_chunk(parts, reply.model)
    chunk["candidates"][0]["finishReason"] = _FINISH_REASONS[reply.finish]
    if remarks := " ".join(filter(None, [reply.problem, *reply.cuts])):
        chunk["candidates"][0]["finishMessage"] = remarks
    chunk["usageMetadata"] = {
        "promptTokenCount": reply.usage.prompt_tokens,
        "candidatesTokenCount": reply.usage.output_tokens,
        "cachedContentTokenCount": reply.usage.cached_tokens,
        "totalTokenCount": reply.usage.prompt_tokens + reply.usage.output_tokens,
    }
    return chunk
