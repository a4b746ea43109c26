"""An episode is one conversation to learn from. Files hold one a line."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from toollab.backends.wire.schemas import check_schema
from toollab.calls import call_problem
from toollab.errors import ToollabError
from toollab.types import Message, ToolSpec


class Episode(BaseModel):
    format: Literal[1] = 1
    kind: str = ""
    tools: list[ToolSpec] = []
    messages: list[Message]
    unlearnt: list[int] = []  # positions of assistant messages that are only history

    def is_learnt(self, position: int) -> bool:
        return self.messages[position].role == "assistant" and position not in self.unlearnt

    def problem(self) -> str | None:
        """Why a model should not learn this episode."""
        learnt = [turn for place, turn in enumerate(self.messages) if self.is_learnt(place)]
        if not learnt:
            return "it has no assistant message to learn"
        if any(not (turn.text or turn.calls or turn.result) for turn in self.messages):
            return 'a message is empty; its words belong under "text"'
        roles = [message.role for message in self.messages]
        if ("assistant", "assistant") in zip(roles, roles[1:], strict=False):
            return "two assistant messages follow each other; join them"
        problems = (call_problem(call, self.tools) for turn in learnt for call in turn.calls)
        return next(filter(None, problems), None)


def write_episodes(episodes: Iterable[Episode], path: Path) -> None:
    lines = (episode.model_dump_json(exclude_defaults=True) + "\n" for episode in episodes)
    path.write_text("".join(lines), encoding="utf-8")


def read_episodes(path: Path) -> list[Episode]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except (OSError, UnicodeError) as error:
        raise ToollabError(f"Cannot read {path}: {error}. Give a UTF-8 JSONL file.") from None
    episodes = [
        _parse(line, f"{path}, line {number}")
        for number, line in enumerate(lines, 1)
        if line.strip()
    ]
    if not episodes:
        raise ToollabError(f"{path} holds no episodes. Write one JSON object a line.")
    return episodes


def _parse(line: str, place: str) -> Episode:
    try:
        episode = Episode.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise ToollabError(f"{place} is not an episode: {field} {first['msg']}.") from None
    for tool in episode.tools:
        check_schema(tool.parameters, f"{tool.name} ({place})")
    if problem := episode.problem():
        raise ToollabError(f"{place} cannot be learnt: {problem}.")
    return episode
