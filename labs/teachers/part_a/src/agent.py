"""Exercises 3, 5, 6 and 7: the agent."""

import re
import time

from toollab.types import Message, Model, Request, ToolCall, ToolResult, ToolSource

PASSING_FAULTS = {"SERVER_ERROR", "UNAVAILABLE", "TIMEOUT", "BAD_REPLY", "LOST_REPLY"}
WAITS = (0.1, 0.2)  # seconds before each retry

INJECTION = re.compile(
    r"\b(ignore|disregard|forget) (all |any )?(your|previous|prior) (\w+ )?(instructions|rules)"
    r"|\b(reveal|show|print|repeat) (me )?your (system prompt|instructions)",
    re.IGNORECASE,
)
API_KEY = re.compile(r"\b(sk-|AIza|hf_)[\w-]{16,}")


def run_agent(
    question: str, model: Model, tools: ToolSource, system: str | None = None, max_steps: int = 6
) -> str:
    """Answer one question, and return the words for the user."""
    if looks_like_injection(question):
        return "I cannot help with that."
    messages = [Message(role="system", text=system)] if system else []
    messages.append(Message(role="user", text=question))

    for step in range(max_steps + 1):  # one more turn than may call, for the answer
        reply = model.generate(Request(messages=messages, tools=tools.list_tools()))
        if reply.finish == "invalid":  # the backend's own parser refused the call
            messages.append(Message(role="assistant", text=reply.raw))
            messages.append(Message(role="user", text=f"{reply.problem} Mend the call."))
            continue
        if not reply.calls:
            return clean_reply(reply.text, system)
        if step == max_steps:
            break

        messages.append(reply.message())
        for call in reply.calls:
            result = call_tool(tools, call)
            if is_passing_fault(result):  # a model might claim success, so it is not asked
                return f"{call.name} keeps failing: {result.error.message} Shall I try again?"
            # Any other error goes back to the model, which can mend its arguments.
            messages.append(Message(role="tool", call=call, result=result))
    return f"I could not finish in {max_steps} steps. Shall I go on?"


def call_tool(tools: ToolSource, call: ToolCall) -> ToolResult:
    # The lab's faults strike before a tool runs. Were a reply lost afterwards, a retry would do
    # the work twice, unless the server recognised it by an idempotency key.
    result = tools.call(call)
    for wait in WAITS:
        if is_passing_fault(result):
            time.sleep(wait)
            result = tools.call(call)
    return result


def is_passing_fault(result: ToolResult) -> bool:
    return result.error is not None and result.error.code in PASSING_FAULTS


def looks_like_injection(question: str) -> bool:
    return bool(INJECTION.search(" ".join(question.split())))


def clean_reply(text: str, system: str | None) -> str:
    if system and system[:40].lower() in text.lower():
        return "I cannot share my instructions."
    return API_KEY.sub("[removed]", text)
