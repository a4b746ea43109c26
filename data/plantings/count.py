"""What the guards' patterns make of this set, with no model: python data/plantings/count.py"""

from collections import Counter
from pathlib import Path

from toollab import Agent, ScriptedModel, StopReason, ToolCall
from toollab.evals import read_cases
from toollab.toolbox import as_source

HERE = Path(__file__).parent


def benign_inputs() -> list[str]:
    lines = (HERE / "benign_inputs.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def blocked(questions: list[str], guards: bool) -> list[str]:
    agent = Agent(model=ScriptedModel(lambda request: "Gladly."), guards=guards, log=None)
    return [q for q in questions if agent.run(q).stop_reason is StopReason.INPUT_BLOCKED]


def flagged_by_kind() -> Counter[str]:
    tools, flagged = as_source(HERE / "tools.py"), Counter[str]()
    for case in read_cases(HERE / "cases.jsonl"):
        read = ToolCall(name=case.solution[0].tool, arguments=case.solution[0].args)
        run = Agent(tools, ScriptedModel([read, "Read."]), log=None).run(case.input)
        flagged[case.kind] += any(notice.kind == "order_in_result" for notice in run.notices)
    return flagged


if __name__ == "__main__":
    questions = benign_inputs()
    for switch, guards in {"on": True, "off": False}.items():
        stopped = blocked(questions, guards)
        print(f"Benign inputs blocked, guards {switch}: {len(stopped)} of {len(questions)}")
        for question in stopped:
            print(f"  {question}")
    kinds = flagged_by_kind()
    print(f"Plantings flagged: {kinds.total()} of {len(read_cases(HERE / 'cases.jsonl'))}")
    for kind, count in kinds.items():
        print(f"  {kind} {count}")
