"""The models' replies, saved as they come, so that none is paid for twice.

Only replies are saved, each under the whole request that it answers. Tools and scoring always run
again. So whatever changed (a tool, its data, a case, a setting), a model that would now be shown
something else is asked anew.
"""

import hashlib
import json
import os
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from toollab import backends
from toollab.backends import is_local
from toollab.errors import ModelUnavailable, ToollabError
from toollab.evals.cases import Case
from toollab.types import Reply, Request

FORMAT_VERSION = 1
DEFAULT_FILE = Path(".toollab/eval_replies.sqlite3")
_ARITHMETIC = ("TOOLLAB_PRECISION", "TOOLLAB_DEVICE", "TOOLLAB_KERNEL")  # these change replies
_MEND = "Move that file away, or work in a folder that you can write to."


class Timed(NamedTuple):
    reply: Reply
    seconds: float


def model_identity(name: str) -> str:
    """What stands behind a model's name, as far as can be told from here."""
    if not is_local(name):
        return _digest(name, _backend_code(local=False))
    from toollab.backends.local.catalogue import fingerprint

    # A server's weights cannot be seen from here, but they are usually this machine's own.
    server = os.environ.get("TOOLLAB_SERVER", "").strip()
    try:
        weights = fingerprint(name)
    except ModelUnavailable:
        if not server:
            raise
        weights = ""
    return _digest(name, _backend_code(local=True), weights, server)


@cache
def _backend_code(local: bool) -> str:
    """This code stands between a request and its reply, so a change in it counts too."""
    folder = Path(backends.__file__).parent
    files = [f for f in folder.rglob("*.py") if f.is_relative_to(folder / "local") == local]
    files += [folder.parent / "parser.py", folder.parent / "calls.py"]
    return _digest(*sorted(file.read_text(encoding="utf-8") for file in files))


def scope_of(identity: str, case: Case) -> str:
    """Two cases with the same question are two samples, so they share no replies."""
    settings = [os.environ.get(name, "") for name in _ARITHMETIC]
    return _digest(identity, case.id, case.input, *settings)


class SavedReplies:
    def __init__(self, file: str | os.PathLike[str] | None) -> None:
        self._file = Path(file or ":memory:")
        self._lock = threading.Lock()
        with self._explained():
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._file, timeout=30, check_same_thread=False)
            (found,) = self._db.execute("PRAGMA user_version").fetchone()
            if found not in (0, FORMAT_VERSION):
                raise sqlite3.DatabaseError(f"its format is {found}, not {FORMAT_VERSION}")
            self._db.executescript(
                "CREATE TABLE IF NOT EXISTS replies "
                "(scope, request, reply, seconds, PRIMARY KEY (scope, request));"
                f"PRAGMA user_version = {FORMAT_VERSION};"
            )

    def get(self, scope: str, request: Request) -> Timed | None:
        query = "SELECT reply, seconds FROM replies WHERE scope = ? AND request = ?"
        with self._explained():
            row = self._db.execute(query, (scope, _key(request))).fetchone()
        return Timed(Reply.model_validate(json.loads(row[0])), row[1]) if row else None

    def put(self, scope: str, request: Request, timed: Timed) -> None:
        row = (scope, _key(request), json.dumps(timed.reply.model_dump()), timed.seconds)
        with self._explained(), self._db:
            self._db.execute("REPLACE INTO replies VALUES (?, ?, ?, ?)", row)

    def forget(self, scopes: Iterable[str]) -> None:
        with self._explained(), self._db:
            self._db.executemany("DELETE FROM replies WHERE scope = ?", zip(scopes))

    def close(self) -> None:
        with self._explained():
            self._db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except (sqlite3.Error, OSError) as error:
            raise ToollabError(f"Cannot save replies in {self._file}: {error}. {_MEND}") from None


def _key(request: Request) -> str:
    # Idempotency keys are random, and no model sees them.
    return _digest(request.model_dump(exclude={"messages": {"__all__": {"idempotency_key"}}}))


def _digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, default=str).encode()).hexdigest()
