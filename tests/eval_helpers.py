"""Cases, tools and models for the tests of evaluations."""

from pathlib import Path

from toollab import Run, ScriptedModel, ToolCall
from toollab.agent import CallRecord
from toollab.evals import Result
from toollab.types import Reply

SHARED_SUITE = Path(__file__).parents[2] / "shared" / "suite"

SHOP = '''
PRICES = {"pen": 2.5, "ink": 4}

def get_price(item: str) -> float:
    """The price of an item."""
    return PRICES[item]
'''


def write(name, text):
    Path(name).write_text(text, encoding="utf-8", newline="")
    return name


def shop_cases(count):
    """Every other case expects a price that the shop does not have."""
    return [
        {
            "id": f"c{n}",
            "input": f"{n}: price of pen",
            "expected_keywords": ["9" if n % 2 else "2.5"],
        }
        for n in range(count)
    ]


def shopper(request):
    """Passes the question's last word to the first tool, and repeats the result."""
    last = request.messages[-1]
    if last.result:
        return f"It is {last.result.value}."
    call = ToolCall(name=request.tools[0].name, arguments={"item": last.text.split()[-1]})
    return Reply(thought="I need the price.", calls=[call])


def solver(cases):
    """A model that plays each case's own solution."""
    by_input = {case.input: case for case in cases}

    def turn(request):
        case = by_input[next(m.text for m in request.messages if m.role == "user")]
        done = sum(message.role == "tool" for message in request.messages)
        if done == len(case.solution):
            return case.reference_answer
        return ToolCall(name=case.solution[done].tool, arguments=case.solution[done].args)

    return ScriptedModel(turn)


def run_of(answer, *calls, stop_reason="answered"):
    records = [CallRecord(name=name, arguments=arguments) for name, arguments in calls]
    return Run(answer=answer, calls=records, stop_reason=stop_reason)


def results_of(model, marks):
    """A result for each letter: p for passed, f for failed and u for unscored."""
    outcomes = {"p": ("passed", None), "f": ("failed", "no_call"), "u": ("unscored", "quota")}
    return [
        Result(model=model, id=str(n), input="?", outcome=outcomes[m][0], failure=outcomes[m][1])
        for n, m in enumerate(marks)
    ]
