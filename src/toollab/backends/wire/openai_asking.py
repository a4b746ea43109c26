"""A client's side of OpenAI's chat completions: write a request, read a streamed reply."""

import json
from collections import defaultdict
from collections.abc import Iterable

from toollab.backends.wire.fields import SAMPLING, Fields, Json, without_nulls
from toollab.backends.wire.openai_message import read_call, write_assistant
from toollab.backends.wire.results import wrap
from toollab.backends.wire.turns import NOT_RUN, model_turn, steps
from toollab.errors import ModelUnavailable
from toollab.types import Delta, Message, Mode, OnDelta, Reply, Request, Usage


def write_request(request: Request, model: str) -> Json:
    body = {
        "model": model,
        "messages": _messages(request.messages),
        "max_tokens": request.max_tokens,
        "stop": request.stop or None,
        "stream": True,
        "stream_options": {"include_usage": True},
        **request.model_dump(include=SAMPLING),
    }
    # Not every server obeys tool_choice, so a tool that may not be called is not offered.
    if tools := request.callable_tools():
        body["tool_choice"] = "required" if request.mode is Mode.ANY else "auto"
        told = {"name", "description", "parameters"}
        body["tools"] = [
            {"type": "function", "function": t.model_dump(include=told)} for t in tools
        ]
    if request.response_schema is not None:
        json_schema = {"name": "answer", "schema": request.response_schema}
        body["response_format"] = {"type": "json_schema", "json_schema": json_schema}
    return without_nulls(body)


def _messages(messages: list[Message]) -> list[Json]:
    written: list[Json] = []
    for turn, results in steps(messages):
        if turn.role != "assistant":
            written.append({"role": turn.role, "content": turn.text})
            continue
        message = write_assistant(turn)
        written.append(message)
        for call, result in zip(message.get("tool_calls", []), results, strict=True):
            call["id"] = call["id"] or f"call_{len(written)}"
            content = json.dumps(wrap(result or NOT_RUN), ensure_ascii=False)
            written.append({"role": "tool", "tool_call_id": call["id"], "content": content})
    return written


class _FunctionPiece(Fields):
    name: str = ""
    arguments: str = ""


class _CallPiece(Fields):
    index: int = 0
    id: str = ""
    function: _FunctionPiece = _FunctionPiece()


class _Piece(Fields):
    content: str = ""
    reasoning_content: str = ""  # llama.cpp's name for the thought
    reasoning: str = ""  # Ollama's and vLLM's
    tool_calls: list[_CallPiece] = []


class _Choice(Fields):
    delta: _Piece = _Piece()
    finish_reason: str = ""


class _Cached(Fields):
    cached_tokens: int = 0


class _Usage(Fields):
    prompt_tokens: int = 0
    completion_tokens: int = 0
    prompt_tokens_details: _Cached = _Cached()


class _Chunk(Fields):
    model: str = ""
    choices: list[_Choice] = []
    usage: _Usage | None = None
    cuts: list[str] = []  # only toollab's server sends these


def read_reply(chunks: Iterable[Json], model: str, on_delta: OnDelta, may_call: bool) -> Reply:
    """If the model may call, its words are held back: before a call they are its thought."""
    reply, pieces, reason = Reply(model=model), [], ""
    for chunk in map(_Chunk.model_validate, chunks):
        reply.model = chunk.model or reply.model
        reply.cuts += chunk.cuts
        if chunk.usage:
            reply.usage = Usage(
                prompt_tokens=chunk.usage.prompt_tokens,
                output_tokens=chunk.usage.completion_tokens,
                cached_tokens=chunk.usage.prompt_tokens_details.cached_tokens,
            )
        for choice in chunk.choices:
            pieces.append(choice.delta)
            reason = choice.finish_reason or reason
            if thought := choice.delta.reasoning_content or choice.delta.reasoning:
                reply.thought += thought
                on_delta(Delta(kind="thought", text=thought))
            text = choice.delta.content
            reply.text += text
            is_told = text and not may_call
            on_delta(Delta(kind="text", text=text) if is_told else Delta(kind="waiting"))
    if not reason:
        raise ModelUnavailable(f"The reply from {model} broke off before its end. Try again.")
    if reason == "length":
        reply.finish = "length"
    elif reason == "content_filter":
        reply.finish, reply.problem = "blocked", f"{model} blocked this. Reword the request."
    else:
        _add_calls(reply, pieces)
    if may_call and reply.text:
        on_delta(Delta(kind="text", text=reply.text))
    return reply


def _add_calls(reply: Reply, pieces: list[_Piece]) -> None:
    by_index = defaultdict(list)
    for piece in pieces:
        for call in piece.tool_calls:
            by_index[call.index].append(call)
    for parts in by_index.values():
        name = next((part.function.name for part in parts if part.function.name), "")
        arguments = "".join(part.function.arguments for part in parts)
        try:
            reply.calls.append(read_call(name, arguments, parts[0].id or None))
        except ValueError as error:
            reply.finish, reply.problem, reply.raw = "invalid", str(error), arguments
            reply.calls = []
            return
    turn = model_turn(reply.thought, reply.text, reply.calls)
    reply.thought, reply.text = turn.thought, turn.text
    if not (reply.calls or reply.text.strip()):
        reply.finish, reply.problem = "invalid", f"{reply.model} sent an empty reply."
