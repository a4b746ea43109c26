"""A client's side of Gemini's protocol: write a request, read a reply."""

from toollab.backends.wire.fields import SAMPLING, Json, without_nulls
from toollab.backends.wire.gemini_content import Content, call_part, read_model_parts
from toollab.backends.wire.results import wrap
from toollab.backends.wire.schemas import gemini_schema
from toollab.backends.wire.turns import NOT_RUN, steps
from toollab.types import Message, Mode, Reply, Request, ToolSpec, Usage

# Gemini wants its signature back on each call. This stands in for it on another model's calls.
_NO_SIGNATURE = "skip_thought_signature_validator"
_BLOCKED = {"SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII"}


def write_contents(messages: list[Message]) -> list[Json]:
    contents: list[Json] = []
    for turn, results in steps(messages):
        if turn.role == "user":
            contents.append({"role": "user", "parts": [{"text": turn.text}]})
        elif turn.role == "assistant" and (turn.calls or turn.text):
            contents.append(_model_content(turn))
        if turn.calls:
            # Each call needs exactly one response, with the id that Gemini gave it, if any.
            responses = [
                without_nulls({"id": call.get("id"), "name": call["name"]})
                | {"response": wrap(result or NOT_RUN)}
                for call, result in zip(_calls(contents[-1]), results, strict=True)
            ]
            contents.append({"role": "user", "parts": [{"functionResponse": r} for r in responses]})
    return contents


def _model_content(turn: Message) -> Json:
    match turn.provider_data:
        case {"gemini": dict(content)} if len(_calls(content)) == len(turn.calls):
            return content
    parts = [call_part(call) for call in turn.calls] or [{"text": turn.text}]
    if turn.calls:
        parts[0]["thoughtSignature"] = _NO_SIGNATURE
    return {"role": "model", "parts": parts}


def _calls(content: Json) -> list[Json]:
    return [part["functionCall"] for part in content["parts"] if "functionCall" in part]


def write_config(request: Request) -> Json:
    """The SDK's `GenerateContentConfig`. Newer models refuse settings, so few are sent unasked."""
    system = "\n\n".join(turn.text for turn in request.messages if turn.role == "system")
    config = {
        "system_instruction": system or None,
        "stop_sequences": request.stop or None,
        "thinking_config": {"include_thoughts": True},
        "automatic_function_calling": {"disable": True},
        **request.model_dump(include=SAMPLING),
    }
    # Gemini's hidden thinking counts against the limit, and our default would cut it short.
    if request.max_tokens != Request.model_fields["max_tokens"].default:
        config["max_output_tokens"] = request.max_tokens
    if request.tools:
        calling: Json = {"mode": request.mode.upper()}
        if request.allowed and request.mode is not Mode.NONE:
            mode = "ANY" if request.mode is Mode.ANY else "VALIDATED"  # AUTO takes no names
            calling = {"mode": mode, "allowed_function_names": request.allowed}
        config["tools"] = [{"function_declarations": [_declaration(t) for t in request.tools]}]
        config["tool_config"] = {"function_calling_config": calling}
    if request.response_schema is not None:
        config["response_mime_type"] = "application/json"
        config["response_json_schema"] = gemini_schema(request.response_schema)
    return without_nulls(config)


def _declaration(tool: ToolSpec) -> Json:
    declaration: Json = {"name": tool.name, "description": tool.description}
    if tool.parameters.get("properties") != {}:
        declaration["parameters_json_schema"] = gemini_schema(tool.parameters)
    return declaration


def read_reply(response: Json, model: str) -> Reply:
    counts = response.get("usageMetadata", {})
    reply = Reply(
        model=response.get("modelVersion", model),
        usage=Usage(
            prompt_tokens=counts.get("promptTokenCount", 0),
            output_tokens=counts.get("candidatesTokenCount", 0)
            + counts.get("thoughtsTokenCount", 0),
            cached_tokens=counts.get("cachedContentTokenCount", 0),
        ),
    )
    candidate = (response.get("candidates") or [{}])[0]
    reason = candidate.get("finishReason", "STOP")
    turn = read_model_parts(Content.model_validate(candidate.get("content", {})).parts)
    reply.text, reply.thought = turn.text, turn.thought
    blocked = response.get("promptFeedback", {}).get("blockReason")
    if blocked or reason in _BLOCKED:
        reply.finish = "blocked"
        reply.problem = f"Gemini blocked this ({blocked or reason}). Reword the request."
    elif reason == "MAX_TOKENS":
        reply.finish = "length"
    elif reason != "STOP":
        reply.finish = "invalid"
        reply.problem = (
            f"Gemini stopped with {reason}. {candidate.get('finishMessage', '')}".strip()
        )
    elif not (turn.calls or turn.text.strip()):
        reply.finish, reply.problem = "invalid", "Gemini sent an empty reply."
    else:
        reply.calls = turn.calls
        reply.provider_data = {"gemini": {"role": "model", **candidate["content"]}}
    return reply
