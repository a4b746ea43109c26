"""What tools remember, in SQLite. Each owner has records of their own."""

import functools
import inspect
import json
import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

from toollab.toolbox.definition import changes_state
from toollab.toolbox.failures import BadTools, ToolFailure
from toollab.toolbox.ledger import owner, running_call
from toollab.toolbox.results import result_of_value
from toollab.toolbox.sources import Tools, as_source
from toollab.types import ToolCall, ToolResult, ToolSource, ToolSpec

FORMAT_VERSION = 1
MAX_REPLIES = 100_000
_LAYOUT = (
    "CREATE TABLE records (owner, name, id INTEGER, body, PRIMARY KEY (owner, name, id))",
    "CREATE TABLE replies (key PRIMARY KEY, result)",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)

Record = dict[str, Any]
P = ParamSpec("P")
R = TypeVar("R")

_file: ContextVar[Path | None] = ContextVar("state_file", default=None)
_open: ContextVar[sqlite3.Connection | None] = ContextVar("transaction", default=None)


def state_file() -> Path:
    return _file.get() or Path(os.environ.get("TOOLLAB_STATE") or ".toollab/state.sqlite3")


class Table:
    """Numbered records, such as tasks. Every owner starts with the `samples`, which have ids."""

    def __init__(self, name: str, samples: Iterable[Record] = ()) -> None:
        self._name = name
        self._samples = list(samples)

    def add(self, **fields: Any) -> Record:
        with self._transaction() as db:
            last = "SELECT max(id) FROM records WHERE owner = ? AND name = ?"
            number = (db.execute(last, self._scope).fetchone()[0] or 0) + 1
            return self._save(db, number, fields)

    def get(self, number: int) -> Record:
        """Raises LookupError, which a model sees as NOT_FOUND."""
        with self._transaction() as db:
            one = "SELECT body FROM records WHERE owner = ? AND name = ? AND id = ?"
            row = db.execute(one, (*self._scope, str(number))).fetchone()  # str: no int overflows
        if row is None or row[0] is None:
            raise LookupError(f"There is no {self._name} {number}.")
        return cast(Record, json.loads(row[0]))

    def update(self, number: int, **fields: Any) -> Record:
        with self._transaction() as db:
            record = self.get(number)
            return self._save(db, record["id"], record | fields)

    def remove(self, number: int) -> Record:
        with self._transaction() as db:
            record = self.get(number)
            # The empty row stays, so that its number is never given out again.
            db.execute("REPLACE INTO records VALUES (?, ?, ?, NULL)", (*self._scope, record["id"]))
            return record

    def all(self) -> list[Record]:
        with self._transaction() as db:
            rows = "SELECT body FROM records WHERE owner = ? AND name = ? ORDER BY id"
            return [json.loads(body) for (body,) in db.execute(rows, self._scope) if body]

    @property
    def _scope(self) -> tuple[str, str]:
        return owner.get(), self._name

    def _save(self, db: sqlite3.Connection, number: int, fields: Record) -> Record:
        if fields.get("id", number) != number:
            raise TypeError("A table numbers its own records. Leave `id` out.")
        body = _as_json({"id": number} | fields)
        db.execute("REPLACE INTO records VALUES (?, ?, ?, ?)", (*self._scope, number, body))
        return cast(Record, json.loads(body))

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with _transaction() as db:
            samples = [(*self._scope, sample["id"], _as_json(sample)) for sample in self._samples]
            db.executemany("INSERT OR IGNORE INTO records VALUES (?, ?, ?, ?)", samples)
            yield db


def stateful(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a tool that writes to tables. All of its writes happen, or none.

    Its reply is stored in the same transaction, so a retry takes effect once even if the server
    was killed in between.
    """
    if inspect.iscoroutinefunction(function):
        raise BadTools(f"@stateful cannot wrap {function.__name__}. Write it without `async`.")

    @functools.wraps(function)
    def in_transaction(*args: P.args, **kwargs: P.kwargs) -> R:
        # The key belongs to the tool that was called, not to others that it calls in turn.
        key, called = running_call.get() or (None, None)
        key = key if called == function.__name__ and _open.get() is None else None
        with _transaction() as db:
            if row := db.execute("SELECT result FROM replies WHERE key = ?", [key]).fetchone():
                return cast(R, json.loads(row[0]))
            value = function(*args, **kwargs)
            if key:
                new = db.execute("INSERT INTO replies VALUES (?, ?)", [key, _as_json(value)])
                db.execute("DELETE FROM replies WHERE rowid <= ? - ?", [new.lastrowid, MAX_REPLIES])
            return value

    return changes_state(in_transaction)


def with_state(tools: Tools, file: str | os.PathLike[str]) -> ToolSource:
    """These tools, keeping their tables in that file."""
    return _OwnState(as_source(tools), Path(file).absolute())


@contextmanager
def fresh_state(tools: Tools) -> Iterator[ToolSource]:
    """These tools with new tables, thrown away afterwards: for a test or an evaluation case."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield with_state(tools, Path(folder) / "state.sqlite3")


@dataclass
class _OwnState:
    source: ToolSource
    file: Path

    def list_tools(self) -> list[ToolSpec]:
        return self.source.list_tools()

    def call(self, call: ToolCall) -> ToolResult:
        context = copy_context()
        context.run(_file.set, self.file)
        if call.id:  # the same id against another file is not a retry
            call = call.model_copy(update={"id": f"{self.file}:{call.id}"})
        return context.run(self.source.call, call)


def _as_json(value: Any) -> str:
    result = result_of_value(value)
    if result.error:
        raise ToolFailure(result.error.code, result.error.message)
    return json.dumps(result.value)


@contextmanager
def _transaction() -> Iterator[sqlite3.Connection]:
    if db := _open.get():
        yield db
        return
    file = state_file()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(file, timeout=30, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")  # writers queue here, so that none reads a stale value
            _check_format(db, file)
            token = _open.set(db)
            try:
                yield db
            finally:
                _open.reset(token)
            db.execute("COMMIT")  # closing without it takes every write back
    except sqlite3.DatabaseError as error:
        message = f"Cannot use the tools' state in {file}: {error}. {_MEND}"
        raise ToolFailure("TOOL_ERROR", message) from error


_MEND = "Move that file away, or set TOOLLAB_STATE to another."


def _check_format(db: sqlite3.Connection, file: Path) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version == 0 and not db.execute("SELECT 1 FROM sqlite_master").fetchone():
        for statement in _LAYOUT:
            db.execute(statement)
    elif version != FORMAT_VERSION:
        message = f"{file} has format {version}, and this toollab reads {FORMAT_VERSION}. {_MEND}"
        raise ToolFailure("TOOL_ERROR", message)
