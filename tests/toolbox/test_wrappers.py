import io
from collections import Counter

import pytest
from tool_calls import call, code, value

from toollab.errors import ToollabError
from toollab.toolbox import changes_state, with_approval, with_faults, with_retries
from toollab.toolbox.faults import FAULTS
from toollab.types import ToolResult, ToolSpec


def notebook():
    notes = []

    @changes_state
    def add(n: int):
        """Add a note."""
        notes.append(n)
        return n

    def read():
        """Read the notes."""
        return notes

    return [add, read], notes


class Keyless:
    """A source that knows nothing of idempotency keys, and fails in the given ways first."""

    def __init__(self, *codes, safe=False):
        self.codes, self.safe, self.calls = list(codes), safe, []

    def list_tools(self):
        return [ToolSpec(name="add", safe_to_retry=self.safe)]

    def call(self, call):
        self.calls.append(call)
        return ToolResult.failure(self.codes.pop(0), "No.") if self.codes else ToolResult(value=1)


def test_faults_follow_the_seed_and_the_rate():
    def faults(seed):
        source = with_faults(Keyless(), 0.2, seed=seed)
        failed = [n for n in range(1000) if not call(source, "add", n=n).ok]
        assert failed == [fault.call.arguments["n"] for fault in source.injected]
        return source.injected

    assert faults(1) == faults(1) != faults(2)
    assert 160 < len(faults(1)) < 240
    assert {fault.kind for fault in faults(1)} == set(FAULTS)


@pytest.mark.parametrize(
    ("kind", "expected", "done"),
    [
        ("http_500", "SERVER_ERROR", []),
        ("error_body", "UNAVAILABLE", []),
        ("timeout", "TIMEOUT", []),
        ("malformed", "BAD_REPLY", [7]),
        ("lost_reply", "LOST_REPLY", [7]),
    ],
)
def test_each_fault_is_tried_three_times_and_takes_effect_at_most_once(kind, expected, done):
    tools, notes = notebook()
    faulty = with_faults(tools, 1, kinds=kind)
    result = call(with_retries(faulty, wait=0), "add", n=7)
    assert [error.code for error in [*result.retried, result.error]] == [expected] * 3
    assert len(faulty.injected) == 3 and notes == done


@pytest.mark.parametrize("honours_keys", [True, False])
def test_retries_never_double_an_effect_or_invent_a_success(honours_keys):
    tools, notes = notebook()
    keyless = Keyless()
    source = with_retries(with_faults(tools if honours_keys else keyless, seed=5), wait=0)
    succeeded = {n for n in range(1000) if call(source, "add", n=n).ok}
    effects = Counter(notes + [made.arguments["n"] for made in keyless.calls])
    assert set(effects.values()) == {1} and succeeded <= effects.keys()
    assert len(succeeded) > (980 if honours_keys else 800)


def test_without_keys_only_a_call_that_never_started_is_sent_again():
    assert value(with_retries(Keyless("UNAVAILABLE"), wait=0), "add") == 1
    inner = Keyless("TIMEOUT")
    source = with_retries(inner, wait=0)
    for _ in range(2):  # the second is the model asking again
        assert "may have taken effect" in call(source, "add", "key").error.message
    assert len(inner.calls) == 1


@pytest.mark.parametrize("lasting", ["INVALID_INPUT", "NOT_FOUND", "TOOL_ERROR", "DENIED"])
def test_lasting_errors_are_not_retried(lasting):
    inner = Keyless(lasting, safe=True)
    assert code(with_retries(inner, wait=0), "add") == lasting and len(inner.calls) == 1


def test_a_doubt_outlives_a_later_refusal():
    inner = Keyless("LOST_REPLY", "UNAVAILABLE", "UNAVAILABLE", safe=True)
    assert code(with_retries(inner, wait=0), "add") == "LOST_REPLY"


def test_retries_back_off_and_do_not_multiply(monkeypatch):
    waits = []
    monkeypatch.setattr("tenacity.nap.time.sleep", waits.append)
    inner = Keyless(*["UNAVAILABLE"] * 9)
    assert len(call(with_retries(with_retries(inner)), "add").retried) == 2
    assert len(inner.calls) == 3 and waits == [0.2, 0.4]


@pytest.mark.parametrize("answer", [False, None, "no"])
def test_only_a_yes_lets_a_change_through(answer):
    tools, notes = notebook()
    source = with_approval(tools, lambda call: answer)
    assert code(source, "add", n=1) == "DENIED" and notes == []
    assert value(source, "read") == []
    assert code(with_approval(tools, lambda call: answer, also="read"), "read") == "DENIED"


def test_a_retry_does_not_ask_again_but_other_arguments_do():
    tools, notes = notebook()
    asked = []
    faulty = with_faults(tools, 1, kinds="lost_reply")
    source = with_retries(with_approval(faulty, lambda call: not asked.append(call)), wait=0)
    call(source, "add", "key", n=1)
    call(source, "add", "key", n=2)
    assert [made.arguments["n"] for made in asked] == notes == [1, 2]


@pytest.mark.parametrize(("typed", "done"), [("Y\n", [1]), ("\n", []), ("", [])])
def test_approval_asks_at_the_keyboard(typed, done, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    tools, notes = notebook()
    call(with_approval(tools), "add", n=1)
    assert notes == done and '{"tool": "add", "arguments": {"n": 1}}' in capsys.readouterr().out


def test_mistaken_settings_are_named():
    tools, _ = notebook()
    for wrap, words in [
        (lambda: with_faults(tools, 20), "0.2 for 20%"),
        (lambda: with_faults(tools, kinds=["fire"]), "lost_reply"),
        (lambda: with_retries(tools, 5), "0 to 2"),
        (lambda: with_approval(tools, also=["raed"]), "no raed"),
    ]:
        with pytest.raises(ToollabError, match=words):
            wrap()
