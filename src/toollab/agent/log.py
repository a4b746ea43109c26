"""The run log: two JSON Lines files that only grow.

`agent_runs.jsonl` has one line a tool call and nothing else, as the course's hand-in asks.
`agent_runs.transcripts.jsonl` beside it has each whole run, including those with no call.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from toollab.agent.records import CallRecord, Run, bounded
from toollab.errors import ToollabError
from toollab.text import as_text, shorten

FORMAT_VERSION = 1
DEFAULT_LOG = Path("logs/agent_runs.jsonl")


class RunLog:
    """Appends whole lines, safely from several threads and processes."""

    def __init__(self, path: str | Path, clean: Callable[[Any], Any]) -> None:
        self.path = Path(path).expanduser().absolute()
        self._clean = clean

    def write_run(self, run: Run) -> None:
        """Written as a run starts, so that a kill leaves a trace of it, and again as it ends."""
        line = run.summary()
        for call in line["calls"]:
            call["result"] = bounded(self._clean(call["result"]))
        self._append(self.path)  # both files exist, even before the first call
        self._append(transcripts_of(self.path), line)

    def write_call(self, run: Run, call: CallRecord) -> None:
        line = {
            "timestamp": call.timestamp.isoformat(),
            "run_id": run.run_id,
            "step": call.step,
            "tool_name": call.name,
            "args": call.arguments,
            "response": bounded(self._clean(call.result)),
            "latency_ms": call.latency_ms,
            "error": call.error and call.error.model_dump(),
            "retried": [error.model_dump() for error in call.retried],
            "thought": run.steps[-1].thought if run.steps else "",
            "question": shorten(run.question, 1000),
            "model": run.model,
        }
        self._append(self.path, line)

    def _append(self, path: Path, *lines: dict[str, Any]) -> None:
        text = "".join(
            as_text({"format_version": FORMAT_VERSION} | self._clean(line)) + "\n" for line in lines
        )
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_name(f".{self.path.name}.lock")), path.open("ab+") as file:
                if text and file.tell():
                    file.seek(-1, os.SEEK_END)
                    if file.read() != b"\n":  # a kill tore the last line: do not join it
                        text = "\n" + text
                file.write(text.encode(errors="backslashreplace"))
        except OSError as error:
            raise ToollabError(
                f"The run log {path} cannot be written ({error.strerror}). Work in a folder that "
                "you can write to, or turn the log off with --no-log or Agent(log=None)."
            ) from error


def read_calls(path: str | Path = DEFAULT_LOG) -> list[dict[str, Any]]:
    """The log's lines, one a tool call, oldest first."""
    return list(_lines(Path(path)))


def read_runs(path: str | Path = DEFAULT_LOG) -> list[Run]:
    """The logged runs, oldest first. One that was killed, or is still going, is `interrupted`."""
    runs: dict[str, Run] = {}
    for line in _lines(transcripts_of(Path(path))):
        with suppress(ValueError):
            runs[line["run_id"]] = Run.model_validate(line)
    unfinished = {run.run_id for run in runs.values() if not run.steps}
    for line in _lines(Path(path)):
        if line["run_id"] in unfinished:
            names = {"name": "tool_name", "arguments": "args", "result": "response"}
            renamed = {ours: line.get(theirs) for ours, theirs in names.items()}
            with suppress(ValueError):
                runs[line["run_id"]].calls.append(CallRecord.model_validate(line | renamed))
    return list(runs.values())


def transcripts_of(path: Path) -> Path:
    return path.with_suffix(".transcripts.jsonl")


def _lines(path: Path) -> Iterator[dict[str, Any]]:
    """The lines that can be read. A torn line costs only itself."""
    if not path.is_file():
        return
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        yield from filter(None, (read_line(text, path) for text in file))


def read_line(text: str, path: Path) -> dict[str, Any] | None:
    try:
        line = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not isinstance(line, dict) or not isinstance(line.get("run_id"), str):
        return None
    if line.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
        raise ToollabError(
            f"The run log {path.name} has format {line['format_version']}, and this toollab "
            f"reads format {FORMAT_VERSION}. Update toollab."
        )
    return line
