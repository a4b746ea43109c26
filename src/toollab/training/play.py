"""Plays one script: its tools really run, and its answers are filled in from their results."""

import re
from copy import deepcopy
from random import Random
from typing import Any, Literal

from toollab.training.episodes import Episode
from toollab.training.expressions import NotFound, Refused, evaluate, fill
from toollab.training.phrases import draw
from toollab.training.stage import BadEpisode, Stage
from toollab.training.world import Script, World
from toollab.types import Message, ToolCall, ToolResult, ToolSpec

Mishap = Literal["not_found", "outage", "detour"]
_FIGURE = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


def play(
    world: World, script: Script, calculator: ToolSpec | None, random: Random, mishap: Mishap | None
) -> Episode:
    """With a mishap, a call goes wrong. The agent recovers from a detour, and reports the rest."""
    player = _Player(world, script, calculator, random, mishap)
    for keyword, text in script.lines:
        player.perform(keyword, text)
        if player.gave_up:
            break
    player.episode.tools = [*world.tools.values(), *filter(None, [calculator])]
    if problem := player.episode.problem():
        raise BadEpisode(problem)
    return player.episode


class _Player:
    def __init__(
        self,
        world: World,
        script: Script,
        calculator: ToolSpec | None,
        random: Random,
        mishap: Mishap | None,
    ) -> None:
        self.world, self.calculator, self.random, self.mishap = world, calculator, random, mishap
        self.script, self.stage = script, Stage(world, random)
        self.episode = Episode(kind=script.kind, messages=[])
        self.names = dict(self.stage.names)  # the script adds its own, which tools do not see
        self.turn = Message(role="assistant")
        self.turn_is_shown = False
        self.working: list[str] = []  # sums done in the head, for want of a calculator
        self.results = 0
        self.gave_up = False
        words = [keyword for keyword, _ in script.lines]
        steps = zip(words, words[1:], words[2:], strict=False)
        lone_calls = [n for n, step in enumerate(steps) if step == ("think", "call", "think")]
        if mishap == "detour":
            lone_calls = lone_calls[:1]  # later names come from results, which say what they are
        self.lines_to_mishap = random.choice(lone_calls) + 2 if mishap and lone_calls else 0

    def perform(self, keyword: str, text: str) -> None:
        self.lines_to_mishap -= 1
        verb, _, targets = keyword.partition(" ")
        match verb:
            case "pick":
                names = [name.strip() for name in targets.split(",")]
                picked = self.random.sample(list(evaluate(text, self.names)), len(names))
                self.names.update(zip(names, deepcopy(picked), strict=True))
            case "let":
                self.names[targets] = deepcopy(evaluate(text, self.names))
            case "system" | "user":
                self.episode.messages.append(Message(role=verb, text=self._wording(text)))
            case "think":
                self._think(fill(text, self.names))
            case "call" | "wrong":
                self._call(self.stage.read_call(text, self.names), should_fail=verb == "wrong")
            case "calc":
                self._calculate(fill(text, self.names))
            case "say":
                self._say(self._wording(text))
            case "offer":
                pass
            case _:
                raise BadEpisode(f"a script line cannot start with {keyword!r}")

    def _wording(self, text: str) -> str:
        return fill(self.random.choice(text.split(" || ")), self.names).replace("\\n", "\n")

    def _think(self, thought: str) -> None:
        if self.working:
            working = f"I have no calculator, and {' and '.join(self.working)}"
            is_last = thought.endswith("so I can answer.")
            thought = f"{working}, so I can answer." if is_last else f"{working}. {thought}"
        self.turn, self.turn_is_shown = Message(role="assistant", thought=thought), False

    def _show_turn(self) -> None:
        if not self.turn.thought and self.episode.kind != "plain":
            raise BadEpisode("a turn does not start with a thought")
        if not self.turn_is_shown:
            self.episode.messages.append(self.turn)
            self.turn_is_shown = True

    def _say(self, answer: str) -> None:
        if self.turn.calls:
            raise BadEpisode("an answer needs a thought of its own")
        if self.results:
            self._check_figures(answer)
        self.turn.text = answer
        self._show_turn()
        self.turn, self.turn_is_shown, self.working = Message(role="assistant"), False, []

    def _check_figures(self, answer: str) -> None:
        sources = [*self.episode.messages, *self.world.tools.values(), self.turn]
        seen = " ".join(source.model_dump_json() for source in sources)
        known = [float(figure) for figure in re.findall(r"\d+(?:\.\d+)?", seen)]
        known += [float(figure.replace(",", "")) for figure in _FIGURE.findall(seen)]
        for figure in _FIGURE.findall(answer):
            value, decimals = float(figure.replace(",", "")), len(figure.partition(".")[2])
            is_count = not decimals and value <= 12
            if not is_count and not any(abs(k - value) <= 0.5001 * 10**-decimals for k in known):
                raise BadEpisode(f"the answer's {figure} does not follow from the results")

    def _record(self, call: ToolCall, result: ToolResult, value: Any) -> None:
        self._show_turn()
        self.turn.calls.append(call)
        self.episode.messages.append(Message(role="tool", call=call, result=result))
        self.working = []
        self._name_result(value)

    def _name_result(self, value: Any) -> None:
        self.results += 1
        self.names[f"r{self.results}"] = value

    def _calculate(self, expression: str) -> None:
        value = round(evaluate(expression, {}), 6)
        value = int(value) if value == int(value) else value
        if self.calculator:
            (parameter,) = self.calculator.parameters["properties"]
            call = ToolCall(name=self.calculator.name, arguments={parameter: expression})
            self._record(call, ToolResult(value=value), value)
        elif self.turn.calls:
            raise BadEpisode("a sum beside a call needs a calculator")
        else:
            self.working.append(f"{expression} = {round(value, 2)}")
            self._name_result(value)

    def _call(self, call: ToolCall, should_fail: bool) -> None:
        mishap = self.mishap if self.lines_to_mishap == 0 else None
        if mishap == "outage":
            failure = ToolResult.failure("UNAVAILABLE", draw("outage", self.random))
            return self._give_up(call, failure, "That failed", draw("outage_answer", self.random))
        if mishap == "detour":
            self._take_detour(next(iter(call.arguments.values()), None))
        try:
            value = self.stage.run(call, lose_row=mishap == "not_found")
        except NotFound as missing:
            if mishap == "not_found":
                answer = draw("not_found_answer", self.random, wanted=missing.wanted)
                why = f"{missing.wanted} was not found"
                return self._give_up(call, self.stage.not_found(missing), why, answer)
            result = self.stage.not_found(missing)
        except Refused as refusal:
            result = ToolResult.failure("INVALID_INPUT", str(refusal))
        else:
            if should_fail:
                raise BadEpisode(f"the wrong call to {call.name} succeeded")
            return self._record(call, ToolResult(value=value), deepcopy(value))
        if not should_fail and self.episode.kind != "not_found":
            raise BadEpisode(f"{call.name} failed: {result.error or result.value}")
        self._record(call, result, result.error.message if result.error else result.value)
        if should_fail and self.episode.kind == "mend":
            self._unlearn_turn()
        return None

    def _unlearn_turn(self) -> None:
        self.episode.unlearnt.append(len(self.episode.messages) - len(self.turn.calls) - 1)

    def _take_detour(self, name: Any) -> None:
        """First look the name up as another kind of thing, as a hasty model would."""
        frame = rf"(.+), and I have the (.+) {re.escape(str(name))}\."
        thought = re.fullmatch(frame, self.turn.thought)
        if thought and (detour := self.stage.vain_look_up(name, self.script.tools)):
            goal, kind = thought.groups()
            self.turn.thought = f"{goal}."
            self._record(*detour, None)
            self._unlearn_turn()
            self.results -= 1  # the script's r1, r2, ... know nothing of the detour
            article = "an" if kind[0] in "aeiou" else "a"
            self._think(f"{name} was not found that way, so it may be {article} {kind}.")
            self.episode.kind = "mend"

    def _give_up(self, call: ToolCall, result: ToolResult, why: str, answer: str) -> None:
        self._record(call, result, None)
        self._think(f"{why}, so I must say so.")
        self._say(answer)
        self.episode.kind, self.gave_up = str(self.mishap), True
