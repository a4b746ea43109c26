"""Cuts a request down to the model's context, visibly, and never the question."""

from collections.abc import Callable

from toollab.backends.local.prompt import OBSERVATION
from toollab.errors import InvalidRequest
from toollab.text import as_text, shorten
from toollab.types import Message, Request, ToolResult

MAX_CONTEXT = 8192  # tokens; on a CPU a longer prompt takes minutes to read
MAX_RESULT = 20_000  # characters
_SHORTEST_RESULT = 200
_ROOM_TO_ANSWER = 512
_MOST_CHARACTERS_A_TOKEN = 12  # past this a text cannot fit, so it is not worth tokenizing
# Dropping several exchanges at once keeps the prompt's start, and so its cache, for some turns.
_EXCHANGES_DROPPED_AT_ONCE = 4


def fit(
    request: Request, context: int, to_tokens: Callable[[Request], list[int]]
) -> tuple[list[int], list[str]]:
    """The prompt, and notes on what it leaves out. Old exchanges go first, then results shrink."""
    budget = context - min(request.max_tokens, _ROOM_TO_ANSWER, context // 4)
    earlier = max(0, sum(map(_is_question, request.messages)) - 1)
    dropped, result_limit = 0, MAX_RESULT
    while result_limit >= _SHORTEST_RESULT:
        messages, cuts = _cut(request.messages, dropped, result_limit)
        if sum(map(_characters, messages)) <= budget * _MOST_CHARACTERS_A_TOKEN:
            prompt = to_tokens(request.model_copy(update={"messages": messages}))
            if len(prompt) <= budget:
                return prompt, cuts
        if dropped < earlier:
            step = max(min(_EXCHANGES_DROPPED_AT_ONCE, earlier // 2), (earlier - dropped) // 16, 1)
            dropped = min(earlier, dropped + step)
        else:
            result_limit //= 2
    raise InvalidRequest(
        f"The question, system prompt and tools take more than the {budget:,} tokens that this "
        "model can read. Shorten them, or offer fewer tools."
    )


def _is_question(message: Message) -> bool:
    """Some frameworks, such as smolagents, send a tool's result as the user's turn."""
    return message.role == "user" and not message.text.startswith(f"{OBSERVATION}:")


def _characters(message: Message) -> int:
    return len(message.text) + len(_result_text(message.result) if message.result else "")


def _result_text(result: ToolResult) -> str:
    return result.error.message if result.error else as_text(result.value)


def _cut(history: list[Message], dropped: int, limit: int) -> tuple[list[Message], list[str]]:
    """Without the first `dropped` exchanges, and with no result longer than `limit`."""
    kept, questions = [], 0
    cuts = [f"The first {dropped} exchanges were left out."] if dropped else []
    for message in history:
        questions += _is_question(message)
        if dropped and questions <= dropped and message.role != "system":
            continue
        if dropped and questions == dropped + 1 and _is_question(message):
            message = message.model_copy(update={"text": f"[Earlier turns cut]\n{message.text}"})
        if (result := message.result) and len(text := _result_text(result)) > limit:
            short = shorten(text, limit)
            result = (
                ToolResult.failure(result.error.code, short)
                if result.error
                else ToolResult(value=short)
            )
            message = message.model_copy(update={"result": result})
            name = message.call.name if message.call else "a tool"
            cuts.append(f"The result of {name} was cut from {len(text):,} to {limit:,} characters.")
        elif message.role == "user" and not _is_question(message) and len(message.text) > limit:
            cuts.append(f"A result was cut from {len(message.text):,} to {limit:,} characters.")
            message = message.model_copy(update={"text": shorten(message.text, limit)})
        kept.append(message)
    return kept, cuts
