import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import copy_context
from pathlib import Path

import pytest
from tool_calls import call, code, value

from toollab.toolbox import Table, course_tools, fresh_state, owner, stateful, with_state

NOTES = Table("note")


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("TOOLLAB_STATE", str(tmp_path / "Zoë's state" / "tools.db"))
    return tmp_path / "Zoë's state" / "tools.db"


def test_a_table_adds_updates_and_removes():
    table = Table("pet", samples=[{"id": 5, "name": "Rex"}])
    assert table.add(name="'); DROP TABLE records;--")["id"] == 6
    assert table.update(5, age=3) == {"id": 5, "name": "Rex", "age": 3}
    table.remove(5), table.remove(6)
    assert table.all() == [] and table.add(name="Kit")["id"] == 7
    with pytest.raises(LookupError, match="no pet 5"):
        table.get(5)
    with pytest.raises(LookupError):
        table.get(10**30)


def test_records_and_keys_survive_a_restart():
    first = value(course_tools(), "add_task", "key", title="Read")
    assert value(course_tools(), "add_task", "key", title="Read") == first
    assert value(course_tools(), "list_tasks") == [{"id": 1, "title": "Read", "done": False}]


def test_a_tool_that_fails_halfway_writes_nothing():
    @stateful
    def two_notes():
        """Write two notes."""
        NOTES.add(text="one")
        raise ValueError("No ink.")

    assert code(two_notes, "two_notes") == "INVALID_INPUT" and NOTES.all() == []


def test_a_tool_may_call_a_stateful_tool_several_times():
    @stateful
    def note(text: str):
        """Write a note."""
        return NOTES.add(text=text)["id"]

    def both():
        """Write two."""
        return [note("a"), note("b")]

    assert value(both, "both", "key") == [1, 2]


def test_a_kill_in_the_middle_of_a_write_loses_only_that_write(file):
    NOTES.add(text="kept")
    size = file.stat().st_size
    script = """
import time
from toollab.toolbox import Table, stateful

@stateful
def write():
    for _ in range(8):  # more than SQLite's cache holds, so the file itself changes
        Table("note").add(text="x" * 1_000_000)
    print("halfway", flush=True)
    time.sleep(60)

write()
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as writer:
        assert writer.stdout.readline().strip() == b"halfway"
        writer.kill()
    assert file.stat().st_size > size
    assert NOTES.all() == [{"id": 1, "text": "kept"}]


def test_concurrent_clients_lose_nothing_and_double_nothing():
    servers = [course_tools("add_task") for _ in range(2)]  # they share only the file

    def add(n):
        return value(servers[n % 2], "add_task", f"key {n // 2}", title=f"task {n // 2}")["id"]

    with ThreadPoolExecutor(8) as pool:
        ids = list(pool.map(add, range(40)))
    assert ids[::2] == ids[1::2] and sorted(ids[::2]) == list(range(1, 21))


def test_owners_share_neither_records_nor_keys():
    source = course_tools()
    ada = copy_context()
    ada.run(owner.set, "ada")
    ada.run(value, source, "add_task", "key", title="Read")
    assert value(source, "list_tasks") == []
    assert code(source, "complete_task", task_id=1) == "NOT_FOUND"
    value(source, "add_task", "key", title="Read")
    assert len(value(source, "list_tasks")) == len(ada.run(value, source, "list_tasks")) == 1


def test_fresh_state_starts_empty_each_time_and_leaves_nothing(file):
    tools = course_tools()
    for _ in range(2):
        with fresh_state(tools) as source:
            value(source, "add_task", "key", title="Read")
            assert len(value(source, "list_tasks")) == 1
    assert not file.exists()


def test_a_stored_sample_of_format_1_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(Path(__file__).with_name("state_format_1.sql").read_text("utf-8"))
    source = with_state(course_tools(), tmp_path / "old.db")
    assert value(source, "list_tasks") == [{"id": 1, "title": "Call Zoë", "done": True}]
    assert value(source, "create_ticket", issue="Late")["id"] == 124


def test_another_format_or_a_foreign_file_is_named_and_left_alone(tmp_path):
    (tmp_path / "text").write_text("Not a database, but somebody's notes." * 9)
    for name, setup in ("newer", "PRAGMA user_version = 9"), ("foreign", "CREATE TABLE t (x)"):
        with closing(sqlite3.connect(tmp_path / name)) as db:
            db.execute(setup)
    for name, words in ("newer", "format 9"), ("foreign", "format 0"), ("text", "not a database"):
        before = (tmp_path / name).read_bytes()
        error = call(with_state(course_tools(), tmp_path / name), "add_task", title="x").error
        assert words in error.message and "TOOLLAB_STATE" in error.message
        assert (tmp_path / name).read_bytes() == before
