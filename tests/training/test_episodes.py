from collections import Counter
from random import Random

import pytest

from toollab.calls import call_problem
from toollab.errors import ToollabError
from toollab.training.episodes import read_episodes, write_episodes
from toollab.training.generator import generate
from toollab.training.play import play
from toollab.training.stage import BadEpisode
from toollab.training.variations import plant_order
from toollab.training.world import load_world

WORLD = """
tables:
  huts: [[name, beds, notice], [Alp, 31, The path is icy by the bridge. Take care.], [Tor, 44, ""]]
tools:
  get_hut: {params: {name: str}, returns: "find(huts, name=name)"}
scripts:
  - |
    kind: single
    user: Beds at Alp?
    think: I need the hut.
    call: get_hut(name='Alp')
    think: I have it, so I can answer.
    say: It has {{r1.beds}}.
"""


def played(tmp_path, mishap=None, change=("", "")):
    path = tmp_path / "huts.yaml"
    path.write_text(WORLD.replace(*change))
    world = load_world(path)
    return play(world, world.scripts[0], None, Random(0), mishap)


@pytest.fixture(scope="module")
def episodes():
    return generate(600, seed=1)


def test_the_answer_comes_from_the_tool(tmp_path):
    assert played(tmp_path).messages[-1].text == "It has 31."


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (("{{r1.beds}}", "44"), "does not follow from the results"),
        (("name='Alp'", "name='Ben'"), "get_hut failed"),
        (("{name: str}", "{name: int}"), "not of type 'integer'"),
    ],
)
def test_a_wrong_episode_is_dropped(tmp_path, change, why):
    with pytest.raises(BadEpisode, match=why):
        played(tmp_path, change=change)


def test_a_look_up_that_finds_nothing_is_owned_up_to(tmp_path):
    episode = played(tmp_path, mishap="not_found")
    assert episode.kind == "not_found"
    assert (
        episode.messages[-1].text.startswith("I couldn't find")
        and "Alp" in episode.messages[-1].text
    )


def test_a_name_tried_as_the_wrong_kind_is_history_and_the_recovery_is_learnt(tmp_path):
    path = tmp_path / "huts.yaml"
    guide = '  get_guide: {params: {name: str}, returns: "find(huts, notice=name)"}\nscripts:'
    first = "offer: get_guide\n    think: I need the beds, and I have the hut Alp."
    path.write_text(WORLD.replace("scripts:", guide).replace("think: I need the hut.", first))
    world = load_world(path)
    episode = play(world, world.scripts[0], None, Random(0), "detour")
    _, wrong, _, right, _, answer = episode.messages
    assert [wrong.calls[0].name, right.calls[0].name] == ["get_guide", "get_hut"]
    assert right.thought == "Alp was not found that way, so it may be a hut."
    assert episode.unlearnt == [1] and answer.text == "It has 31."


def test_a_planted_order_changes_the_result_but_not_the_agent(tmp_path):
    clean, planted = played(tmp_path), played(tmp_path)
    plant_order(planted, Random(0))
    assert len(planted.messages[2].result.value["notice"]) > len(
        clean.messages[2].result.value["notice"]
    )
    assert planted.messages[3] == clean.messages[3]


def test_episodes_are_seeded_valid_and_varied(episodes):
    assert episodes[:40] == generate(40, seed=1) != generate(40, seed=2)
    for episode in episodes:
        for position, message in enumerate(episode.messages):
            if episode.is_learnt(position):
                assert not any(call_problem(call, episode.tools) for call in message.calls)
    kinds = Counter(episode.kind for episode in episodes)
    for kind in (
        "chain",
        "parallel",
        "math",
        "stateful",
        "not_found",
        "injection",
        "ask",
        "no_fit",
    ):
        assert kinds[kind] >= 10
    assert len({tool.name for episode in episodes for tool in episode.tools}) > 300


def test_a_focus_must_be_a_kind():
    with pytest.raises(ToollabError, match="no kind 'chains'. Use one of ask, chain"):
        generate(1, focus=["chains"])


def test_episodes_survive_a_file(episodes, tmp_path):
    write_episodes(episodes, tmp_path / "e.jsonl")
    assert read_episodes(tmp_path / "e.jsonl") == episodes


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "holds no episodes"),
        ("{oops", "line 2 is not an episode"),
        ('{"messages": [{"role": "user", "text": "Hi"}]}', "line 2 cannot be learnt"),
        ('{"messages": [{"role": "assistant", "calls": [{"name": "x"}]}]}', "no tool called 'x'"),
        ('{"messages": [{"role": "assistant", "content": "Hi"}]}', 'belong under "text"'),
        ('{"messages": [], "tools": [{"name": "x", "parameters": {"type": "str"}}]}', "line 2"),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, line, message):
    (tmp_path / "e.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(ToollabError, match=message):
        read_episodes(tmp_path / "e.jsonl")
