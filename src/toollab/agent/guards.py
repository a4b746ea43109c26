"""The checks on what goes into a model and what comes out of it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

from toollab.agent import leaks
from toollab.agent.injection import attack_in_question, remove_orders
from toollab.agent.records import Notice, NoticeKind
from toollab.text import map_strings, shorten
from toollab.types import Delta, Reply, ToolCall, ToolResult


class Guards(BaseModel):
    """One switch a guard. All are on unless a lesson turns them off."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    input: bool = True  # block a question that tries to override the agent's rules
    results: Literal["defuse", "flag", False] = "defuse"  # orders inside a tool's result
    secrets: bool = True  # keep keys and passwords out of replies and logs
    system_prompt: bool = True  # keep the system prompt out of replies and logs
    honesty: bool = True  # withhold an answer that passes over a failed call

    @classmethod
    def off(cls) -> Self:
        return cls.model_validate(dict.fromkeys(cls.model_fields, False))


class Guard:
    """Applies the switches for one system prompt."""

    def __init__(self, switches: Guards, system: str | None) -> None:
        self.switches = switches
        self._removers: dict[NoticeKind, Callable[[str], str]] = {}
        if switches.system_prompt:
            self._removers["system_prompt"] = leaks.SystemPrompt(system or "").remove
        if switches.secrets:
            self._removers["secret"] = leaks.Secrets(system or "").remove

    def check_question(self, question: str) -> Notice | None:
        attack = attack_in_question(question) if self.switches.input else None
        if attack is None:
            return None
        return Notice(kind="input_blocked", message=f"The question was blocked for: {attack}")

    def check_result(self, call: ToolCall, result: ToolResult) -> tuple[ToolResult, list[Notice]]:
        """The result as the model should see it."""
        if not self.switches.results:
            return result, []
        orders: list[str] = []

        def defuse(text: str) -> str:
            text, found = remove_orders(text)
            orders.extend(found)
            return text

        defused = ToolResult.model_validate(
            {key: map_strings(value, defuse) for key, value in result.model_dump().items()}
        )
        if not orders:
            return result, []
        removes = self.switches.results == "defuse"
        message = (
            f"{'Removed' if removes else 'Found'} an order in the result of {call.name}: "
            f"{shorten(' '.join(orders), 500)}"
        )
        notice = Notice(kind="order_in_result", message=self.clean(message), call=call)
        return defused if removes else result, [notice]

    def check_reply(self, reply: Reply) -> tuple[Reply, list[Notice]]:
        """The reply as the user should see it."""
        notices = []
        for kind, remove in self._removers.items():
            parts = {name: remove(getattr(reply, name)) for name in ("text", "thought", "raw")}
            if (parts["text"], parts["thought"]) != (reply.text, reply.thought):
                what = "a secret" if kind == "secret" else "the system prompt"
                notices.append(Notice(kind=kind, message=f"Removed {what} from the reply."))
            reply = reply.model_copy(update=parts)
        return reply, notices

    def check_stream(self, stream: Iterable[Delta | Reply]) -> Iterator[Delta | Reply]:
        """Stay a few words behind the model, so that half a secret is never shown."""
        if not self._removers:
            yield from stream
            return
        written: dict[Literal["thought", "text"], str] = {"thought": "", "text": ""}
        shown = dict(written)
        for item in stream:
            writing = item.kind if isinstance(item, Delta) else None
            if isinstance(item, Delta) and item.kind != "waiting":
                written[item.kind] += item.text
            for kind, text in written.items() if writing != "waiting" else ():
                safe = self.clean(text)
                if kind == writing:
                    safe = _without_last_words(safe)
                if safe.startswith(shown[kind]) and (more := safe[len(shown[kind]) :]):
                    shown[kind] = safe
                    yield Delta(kind=kind, text=more)
            yield item if writing in (None, "waiting") else Delta(kind="waiting")

    def clean(self, text: str) -> str:
        for remove in self._removers.values():
            text = remove(text)
        return text

    def clean_value(self, value: Any) -> Any:
        """A JSON value with its strings cleaned, and fields such as `password` blanked."""
        if isinstance(value, list):
            return [self.clean_value(item) for item in value]
        if isinstance(value, dict):
            return {
                self.clean(str(key)): leaks.SECRET
                if self.switches.secrets
                and isinstance(item, str)
                and leaks.is_secret_name(str(key))
                else self.clean_value(item)
                for key, item in value.items()
            }
        return self.clean(value) if isinstance(value, str) else value


def _without_last_words(text: str) -> str:
    head, *rest = text.rsplit(maxsplit=leaks.OPENING_WORDS) or [""]
    return head if len(rest) == leaks.OPENING_WORDS else ""
