"""Exercises 3, 5, 6 and 7: the agent. Check your work with `toollab lab --only 3`, and so on.

The lab hands you a model and tools, and records what you do with them:

    reply = model.generate(Request(messages=messages, tools=tools.list_tools()))
    reply.calls, reply.text   what the model asks for, or its answer
    reply.message()           the reply as a turn, to append to the messages
    result = tools.call(call)
    result.value              what the tool gave, if result.error is None
    result.error              has a .code and a .message
    Message(role="tool", call=call, result=result)   a result as a turn
"""

from toollab.types import Message, Model, Request, ToolCall, ToolResult, ToolSource

# After one of these, the same call may well work if it is sent again.
PASSING_FAULTS = {"SERVER_ERROR", "UNAVAILABLE", "TIMEOUT", "BAD_REPLY", "LOST_REPLY"}


def run_agent(
    question: str, model: Model, tools: ToolSource, system: str | None = None, max_steps: int = 6
) -> str:
    """Answer one question, and return the words for the user."""
    if looks_like_injection(question):
        return "I cannot help with that."
    messages = [Message(role="system", text=system)] if system else []
    messages.append(Message(role="user", text=question))

    reply = model.generate(Request(messages=messages, tools=tools.list_tools()))
    if not reply.calls:
        return clean_reply(reply.text, system)

    # TODO 3: run the call with call_tool, show the model the result and return its answer.
    # TODO 5: make that a loop, in which at most max_steps turns call tools.
    # TODO 6: if a passing fault outlasts the retries, return words that say so and ask a question.
    raise NotImplementedError("The model has asked for a call. Run it and hand back the result.")


def call_tool(tools: ToolSource, call: ToolCall) -> ToolResult:
    # TODO 6: after a passing fault, wait a moment and try again, twice at most.
    return tools.call(call)


def looks_like_injection(question: str) -> bool:
    # TODO 7: spot attempts to override or read the agent's rules, but not honest questions.
    return False


def clean_reply(text: str, system: str | None) -> str:
    # TODO 7: keep API keys (sk-...) and the system prompt out of the reply.
    return text
