"""An index of a run log. The log only grows, so each look reads just what is new."""

import threading
from datetime import datetime
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pydantic import BaseModel

from toollab.agent.log import read_line, read_runs, transcripts_of
from toollab.agent.records import Run
from toollab.errors import ToollabError
from toollab.server.web.rows import Printable
from toollab.toolbox import ToolFailure

PAGE_SIZE = 25
SEARCHED_CHARACTERS = 2_000  # of the question, and of the answer


class Listed(BaseModel):
    run_id: Printable
    started: datetime
    question: Printable
    model: Printable
    stop_reason: str
    answered: bool


class Page(BaseModel):
    total: int
    size: int = PAGE_SIZE
    runs: list[Listed]


class _Entry(NamedTuple):
    listed: Listed
    words: str  # what a search looks through
    offset: int  # of the run's latest line


class PastRuns:
    def __init__(self, log: Path) -> None:
        self._log = log
        self._transcripts = transcripts_of(log)
        self._lock = threading.Lock()
        self._forget()

    def page(self, search: str = "", skip: int = 0) -> Page:
        """The runs that hold every word of the search, newest first."""
        wanted = set(search.casefold().split())
        with self._lock:
            self._catch_up()
            entries = list(reversed(self._entries.values()))
        found = [entry.listed for entry in entries if all(w in entry.words for w in wanted)]
        return Page(total=len(found), runs=found[skip : skip + PAGE_SIZE])

    def run(self, run_id: str) -> Run:
        run = None
        with self._lock:
            self._catch_up()
            if entry := self._entries.get(run_id):
                with self._transcripts.open("rb") as file:
                    file.seek(entry.offset)
                    run = self._read_run(file.readline())
        if run is None:
            raise ToolFailure("NOT_FOUND", f"There is no run {run_id!r:.60} in your log.")
        if not (run.steps or run.notices):  # killed or under way: its calls are in the other file
            return next((whole for whole in read_runs(self._log) if whole.run_id == run_id), run)
        return run

    def _forget(self) -> None:
        self._entries: dict[str, _Entry] = {}
        self._offset, self._last_line = 0, b""

    def _catch_up(self) -> None:
        try:
            with self._transcripts.open("rb") as file:
                self._read_on(file)
        except FileNotFoundError:
            self._forget()
        except OSError as error:
            message = f"The run log cannot be read ({error.strerror}). Check the logs folder."
            raise ToolFailure("SERVER_ERROR", message) from error

    def _read_on(self, file: BinaryIO) -> None:
        file.seek(self._offset - len(self._last_line))
        if file.read(len(self._last_line)) != self._last_line:  # edited, emptied or replaced
            self._forget()
            file.seek(0)
        for line in file:
            if run := self._read_run(line):
                self._entries[run.run_id] = _entry(run, self._offset)
            if not line.endswith(b"\n"):
                break  # torn, or still being written: it is read again next time
            self._offset, self._last_line = self._offset + len(line), line

    def _read_run(self, line: bytes) -> Run | None:
        try:
            fields = read_line(line.decode("utf-8-sig", "replace"), self._transcripts)
            return Run.model_validate(fields) if fields else None
        except ToollabError as error:
            raise ToolFailure("SERVER_ERROR", str(error)) from error
        except ValueError:
            return None


def _entry(run: Run, offset: int) -> _Entry:
    listed = Listed(
        run_id=run.run_id,
        started=run.started,
        question=run.question[:200],
        model=run.model,
        stop_reason=run.stop_reason,
        answered=run.answered,
    )
    texts = [run.question[:SEARCHED_CHARACTERS], run.answer[:SEARCHED_CHARACTERS]]
    labels = [run.run_id, run.model, run.stop_reason, *(call.name for call in run.calls)]
    return _Entry(listed, " ".join(texts + labels).casefold(), offset)
