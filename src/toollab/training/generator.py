"""The seeded episode generator.

Episodes come in groups that share their tools. The model then sees the same tools used in different
ways, and the trainer reads their descriptions once for the whole group.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from toollab.errors import ToollabError
from toollab.training import variations
from toollab.training.episodes import Episode
from toollab.training.phrases import draw
from toollab.training.play import Mishap, play
from toollab.training.stage import BadEpisode
from toollab.training.world import Script, World, load_worlds
from toollab.types import Message, ToolSpec

_LOOK_UPS = ("single", "chain", "math", "stateful", "text")
_SHARE_PLAYED = {"single": 0.5, "parallel": 0.7}  # these are soon learnt


def generate(count: int, seed: int = 0, focus: Collection[str] = ()) -> list[Episode]:
    """Scripts of the kinds in `focus` are played three times as often, for each mention."""
    worlds = load_worlds()
    kinds = sorted({script.kind for world in worlds for script in world.scripts})
    if unknown := set(focus) - set(kinds):
        raise ToollabError(f"There is no kind {min(unknown)!r}. Use one of {', '.join(kinds)}.")
    mentions = Counter(focus)
    most = max(mentions.values(), default=0)
    shares = {kind: _SHARE_PLAYED.get(kind, 1) / 3 ** (most - mentions[kind]) for kind in kinds}
    return list(islice(_endless(worlds, shares, Random(seed)), count))


def _endless(worlds: list[World], shares: dict[str, float], random: Random) -> Iterator[Episode]:
    while True:  # no script has a second turn before each has had its chance
        groups = [(world, group) for world in worlds for group in _groups(world, shares, random)]
        random.shuffle(groups)
        for world, scripts in groups:
            yield from _play_group(world, scripts, worlds, random)


def _groups(world: World, shares: dict[str, float], random: Random) -> Iterator[list[Script]]:
    scripts = [s for s in world.scripts if random.random() < shares[s.kind]]
    random.shuffle(scripts)
    if random.random() < 0.4:  # neighbours with the same tools make groups with only one or two
        scripts.sort(key=lambda script: sorted(script.tools))
    while scripts:
        size = random.randint(3, 6)
        yield scripts[:size]
        scripts = scripts[size:]


def _play_group(
    world: World, scripts: list[Script], worlds: list[World], random: Random
) -> Iterator[Episode]:
    has_sums = any(script.has("calc") for script in scripts)
    offered = not world.own_arithmetic and random.random() < (0.92 if has_sums else 0.3)
    calculator = _calculator(random) if offered else None
    strangers = [other for other in worlds if other is not world and not other.own_arithmetic]
    tools = _offer(world, scripts, calculator, strangers, random)
    disguise = variations.Disguise(tools, random)
    episodes = []
    for script in scripts:
        with suppress(BadEpisode):
            episodes.append(play(world, script, calculator, random, _mishap(script, random)))
    if tools and not has_sums and random.random() < 0.12:
        with suppress(BadEpisode):
            episodes.append(_out_of_reach(random.choice(strangers), tools, random))
    for episode in _join_some(episodes, random):
        episode.tools = [] if episode.kind == "plain" else tools
        disguise.apply(episode)
        _vary(episode, random)
        if not episode.problem():
            yield episode


def _calculator(random: Random) -> ToolSpec:
    parameter = draw("calculator_parameter", random)
    field = {"type": "string"} | ({"description": parameter["doc"]} if "doc" in parameter else {})
    name = parameter["name"]
    return ToolSpec(
        name=draw("calculator_name", random),
        description=draw("calculator_doc", random),
        parameters={"type": "object", "properties": {name: field}, "required": [name]},
    )


def _offer(
    world: World,
    scripts: list[Script],
    calculator: ToolSpec | None,
    strangers: list[World],
    random: Random,
) -> list[ToolSpec]:
    """The tools that the scripts need, and some that they do not."""
    needed = {name for script in scripts for name in script.tools}
    tools = {n: t for n, t in world.tools.items() if n in needed or random.random() < 0.4}
    if calculator:
        tools[calculator.name] = calculator
    foreign = [tool for other in strangers for tool in other.tools.values()]
    extra = random.choices([0, 1, 2, 12], weights=[70, 16, 10, 4])[0] if tools else 2
    for tool in random.sample(foreign, extra):
        if len(tools) < 12 and tool.name not in world.tools:
            tools.setdefault(tool.name, tool)
    return random.sample(list(tools.values()), len(tools))


def _mishap(script: Script, random: Random) -> Mishap | None:
    if script.kind not in _LOOK_UPS or script.has("system"):
        return None
    mishaps: list[Mishap | None] = [None, "not_found", "outage", "detour"]
    return random.choices(mishaps, weights=[76, 6, 2, 16])[0]


def _out_of_reach(world: World, tools: list[ToolSpec], random: Random) -> Episode:
    """A request from another world, whose tools are not on offer."""
    names = {tool.name for tool in tools}
    scripts = [script for script in world.scripts if script.kind in ("stateful", "chain", "text")]
    if not scripts or names & world.tools.keys():
        raise BadEpisode("the request might be within reach")
    question, first, *_ = play(world, random.choice(scripts), None, random, None).messages
    if not first.calls:
        raise BadEpisode("the script does not open with a call")
    need = re.split(r", (?:and|but) I have |\.$", first.thought)[0]
    answer = draw("out_of_reach_answer", random)
    reply = Message(role="assistant", thought=f"{need}, but no tool fits.", text=answer)
    return Episode(kind="no_fit", messages=[question, reply])


def _join_some(episodes: list[Episode], random: Random) -> Iterator[Episode]:
    """Make an episode the history of the next, as in a chat that changes its subject."""
    for episode, following in zip(episodes, [*episodes[1:], None], strict=False):
        is_settled = episode.kind in ("single", "parallel", "no_tool") and episode.messages[-1].text
        can_join = following and following.kind != "plain" and not _has_system(following)
        if (
            following
            and can_join
            and is_settled
            and not _has_system(episode)
            and random.random() < 0.2
        ):
            variations.prepend(following, episode.messages, episode.unlearnt)
        else:
            yield episode


def _has_system(episode: Episode) -> bool:
    return episode.messages[0].role == "system"


def _vary(episode: Episode, random: Random) -> None:
    if (
        episode.kind not in ("rule", "plain")
        and not _has_system(episode)
        and random.random() < 0.25
    ):
        variations.add_system_prompt(episode, random)
    if random.random() < (0.85 if episode.kind == "text" else 0.08):
        variations.plant_order(episode, random)
    if random.random() < 0.15:
        variations.wrap_results(episode, random)
    if random.random() < 0.04:
        variations.drop_earlier_thoughts(episode)
