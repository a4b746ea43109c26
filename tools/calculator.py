"""A calculator that reads arithmetic itself. `eval` would run any code that a model wrote."""

import ast
import math
import operator
import re
from collections.abc import Callable
from typing import Any

MAX_LENGTH = 500

OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: lambda base, power: _power(base, power),
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sqrt": math.sqrt,
    "abs": abs,
    "min": min,
    "max": max,
    "round": lambda number, digits=0: _round(number, digits),
}
HOW = "Write numbers, brackets and + - * / **, or sqrt, abs, min, max, round: (12.5 + 3) * 4"


def calculate(expression: str) -> float:
    """Work out an arithmetic expression, such as (12.5 + 3) * 4."""
    if len(expression) > MAX_LENGTH:
        raise ValueError(f"The expression is too long. Use at most {MAX_LENGTH} characters.")
    try:
        result = _value(ast.parse(_as_python(expression), mode="eval").body)
    except ZeroDivisionError:
        raise ValueError("Cannot divide by zero. Use a divisor other than 0.") from None
    except OverflowError:
        raise ValueError("The result is too large. Keep numbers below 1e308.") from None
    except (SyntaxError, TypeError, RecursionError):
        raise ValueError(f"Cannot read {expression!r}. {HOW}") from None
    if isinstance(result, int):
        return result
    result = float(f"{result:.14g}")  # 0.1 + 0.2 is 0.3
    return int(result) if result.is_integer() and abs(result) < 1e14 else result


def _as_python(text: str) -> str:
    """Rewrite the ways people write sums: 15% of 80, 1,200 * 3, 2^10, $4 × 3."""
    text = text.lower().translate(str.maketrans("×÷−", "*/-", "$€£")).replace("^", "**")
    text = text.strip().removesuffix("=").strip()
    if not re.search(r"min|max|round", text):
        text = re.sub(
            r"(?<![\d.,])[1-9]\d{0,2}(,\d{3})+(?![\d,])", lambda n: n[0].replace(",", ""), text
        )
    elif re.search(r"\d,\d{3}(?!\d)", text):
        raise ValueError("Write 1200 for 1,200, and put a space after a comma between values.")
    if re.search(r"[\d)%]\s*[-+]\s*[\d.]+\s*%(?!\s*(of|[\d(.*]))|%\s*[-+]\d", text):
        raise ValueError("That % is ambiguous. For 80 less 15%, write 80 * (1 - 0.15).")
    text = re.sub(r"([\d.]+)\s*%\s*of\b", r"(\1/100) *", text)
    return re.sub(r"([\d.]+)\s*%(?!\s*[\d(.])", r"(\1/100)", text)


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(int(number) | float(number)):
            result = number
        case ast.BinOp(left, op, right) if type(op) in OPERATORS:
            result = OPERATORS[type(op)](_value(left), _value(right))
        case ast.UnaryOp(op, operand) if type(op) in OPERATORS:
            result = OPERATORS[type(op)](_value(operand))
        case ast.Call(ast.Name(name), arguments, []) if name in FUNCTIONS:
            result = FUNCTIONS[name](*map(_value, arguments))
        case _:
            raise SyntaxError
    if not math.isfinite(result):
        raise OverflowError
    return result


def _power(base: float, power: float) -> float:
    if base == 0 and power < 0:
        raise ZeroDivisionError
    estimate = math.pow(base, power)  # overflows at once, where 9**9**9 in integers takes hours
    whole = isinstance(base, int) and isinstance(power, int) and power >= 0
    return int(base**power) if whole else estimate


def _round(number: float, digits: int) -> float:
    """Halves go up, as at school. Python's own round takes 2.5 to 2."""
    scale = math.pow(10, digits)
    return math.copysign(math.floor(round(abs(number) * scale, 9) + 0.5), number) / scale
