import io
import re

import pytest
from agent_helpers import call, get_price, play
from rich.console import Console

from toollab import Agent, ScriptedModel
from toollab.agent.console import show_events
from toollab.types import Reply

SCRIPT = [
    Reply(thought="I need the price.", calls=[call("get_price", item="pen")]),
    call("get_price", item="yak"),
    "A pen is 2.5 and there is no yak.",
]


def test_the_trace_is_numbered_thought_action_observation(capsys):
    play([get_price], SCRIPT, "Pen and yak?", show=True)
    assert re.sub(r"[\d.]+ m?s\)", "T)", capsys.readouterr().out).splitlines() == [
        "Question    Pen and yak?",
        "Step 1  (T)",
        "Thought     I need the price.",
        'Action      get_price {"item": "pen"}',
        "Observation 2.5  (T)",
        "Step 2  (T)",
        'Action      get_price {"item": "yak"}',
        "Observation NOT_FOUND: No item is called yak.  (T)",
        "Step 3  (T)",
        "Answer      A pen is 2.5 and there is no yak.",
        "Stop reason: answered (3 steps, 2 calls, T)",
    ]


@pytest.mark.parametrize("terminal", [True, False])
def test_markup_and_escape_codes_stay_text(terminal):
    nasty = "[/bold] :smile: \x1b]0;title\x07"
    console = Console(file=io.StringIO(), force_terminal=terminal, width=200)
    model = ScriptedModel([Reply(thought=nasty, calls=[call("get_price", item=nasty)]), nasty])
    list(show_events(Agent([get_price], model).stream(nasty, deltas=True), console))
    assert r"[/bold] :smile: \x1b]0;title\x07" in console.file.getvalue()
    assert "\x1b]" not in console.file.getvalue()


def test_jupyter_gets_each_row_as_it_happens(monkeypatch):
    shown = []
    monkeypatch.setattr("rich.jupyter.display", lambda segments, text: shown.append(text))
    events = Agent([get_price], ScriptedModel(SCRIPT)).stream("Pen?", deltas=True)
    list(show_events(events, Console(force_jupyter=True)))
    assert len(shown) == 11
    assert "I need the price." in shown[2]
