"""What both protocols need done to a conversation: tidy it, and pair results with calls."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from toollab.errors import InvalidRequest
from toollab.types import Message, Reply, Request, ToolCall, ToolResult

MAX_CALLS_IN_A_TURN = 512
NOT_RUN = ToolResult.failure("NOT_RUN", "This call was not run.")


def check_for_provider(request: Request) -> None:
    """Refuse what neither protocol can carry, before anything is sent."""
    request.callable_tools()
    if not request.grammar:
        raise InvalidRequest("Only a local model's grammar can be switched off. Leave it on.")


def model_turn(thought: str, text: str, calls: list[ToolCall]) -> Message:
    """Words that come with calls are no answer yet, so they count as the thought."""
    if calls:
        thought, text = "\n".join(filter(None, [thought.strip(), text.strip()])), ""
    return Message(role="assistant", thought=thought, text=text, calls=calls)


def answer_text(reply: Reply) -> str:
    """Clients take it for granted that a reply without calls has some text."""
    if reply.text or reply.calls:
        return reply.text
    if reply.finish == "length":
        return "[No answer: the model ran out of tokens. Raise the limit on output tokens.]"
    return f"[No answer: {reply.problem or 'the model wrote nothing.'}]"


def unsent(whole: str, streamed: str) -> str:
    """What a stream still owes. A model may have trimmed its text after streaming it."""
    for start in (streamed, streamed.lstrip()):
        if whole.startswith(start):
            return whole[len(start) :]
    return ""


def steps(messages: Sequence[Message]) -> Iterator[tuple[Message, list[ToolResult | None]]]:
    """Each turn but the tools', with one entry for each of its calls: the result, if one came."""
    turn: Message | None = None
    results: list[ToolResult | None] = []
    for message in messages:
        if message.role == "tool":
            results[_place(message.call, turn.calls if turn else [], results)] = message.result
        elif not (message == turn and None in results):
            # Some hand-written loops repeat the model's turn before each of its results.
            if turn:
                yield turn, results
            if len(message.calls) > MAX_CALLS_IN_A_TURN:
                raise InvalidRequest(f"A turn has over {MAX_CALLS_IN_A_TURN} calls. Split it up.")
            turn, results = message, [None] * len(message.calls)
    if turn:
        yield turn, results


def tidy(messages: Sequence[Message]) -> list[Message]:
    """A client's conversation as our own loop would have kept it."""
    tidied: list[Message] = []
    for turn, results in steps(_join_neighbours(messages)):
        answered = [
            Message(role="tool", call=call, result=result)
            for call, result in zip(turn.calls, results, strict=True)
            if result
        ]
        if answered:  # a loop that runs only the first call leaves the model to ask again
            turn = turn.model_copy(update={"calls": [message.call for message in answered]})
        tidied += [turn, *answered]
    if all(message.role == "system" for message in tidied):
        raise InvalidRequest("The request has nothing to answer. Add a message from the user.")
    return tidied


def _join_neighbours(messages: Sequence[Message]) -> list[Message]:
    joined = []
    for role, group in groupby(messages, key=lambda message: message.role):
        turns = list(group)
        if role == "tool":
            joined += turns
        elif role == "assistant":  # a streaming chat sends each chunk back as a turn
            thought = "".join(turn.thought for turn in turns)
            text = "".join(turn.text for turn in turns)
            joined.append(model_turn(thought, text, [c for turn in turns for c in turn.calls]))
        else:
            joined.append(Message(role=role, text="\n\n".join(turn.text for turn in turns)))
    return joined


def _place(call: ToolCall | None, calls: list[ToolCall], results: list[ToolResult | None]) -> int:
    """Which call a result answers: the one with its id, or else the next with its name."""
    waiting = [place for place, result in enumerate(results) if result is None]
    if call:
        same_id = [place for place in waiting if call.id and calls[place].id == call.id]
        same_name = [place for place in waiting if calls[place].name == call.name]
        if places := same_id or same_name:
            return places[0]
    label = call and (call.name or call.id)
    raise InvalidRequest(
        f"The result for {label!r} answers no call. Add the model's turn that made the call to "
        "the history, and then one result for each call."
    )
