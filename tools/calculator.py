"""A calculator that reads arithmetic itself. `eval` would run any code that a model wrote."""

import ast
import decimal
import math
import operator
import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

MAX_LENGTH = 500
# Decimals keep 0.1 + 0.2 at 0.3, round halves up as at school, and overflow at once on 9**9**9.
ARITHMETIC = decimal.Context(prec=60, Emax=300, rounding=decimal.ROUND_HALF_UP)

OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: lambda a, b: math.floor(a / b),
    ast.Mod: lambda a, b: (a % b + b) % b,  # with the divisor's sign, as in Python
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sqrt": Decimal.sqrt,
    "abs": abs,
    "min": min,
    "max": max,
    "round": lambda number, digits=0: round(number, int(digits)),
}
HOW = "Write numbers, brackets and + - * / **, or sqrt, abs, min, max, round: (12.5 + 3) * 4"

THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(,\d{3})+(?![\d,])")
PERCENT = r"([\d.]+)\s*%(?!\s*[\d(.])"  # in 17 % 5 it is the remainder


def calculate(expression: str) -> float:
    """Work out an arithmetic expression, such as (12.5 + 3) * 4."""
    if len(expression) > MAX_LENGTH:
        raise ValueError(f"The expression is too long. Use at most {MAX_LENGTH} characters.")
    try:
        with decimal.localcontext(ARITHMETIC):
            result = _value(ast.parse(_as_python(expression), mode="eval").body)
    except ZeroDivisionError:
        raise ValueError("Cannot divide by zero. Use a divisor other than 0.") from None
    except (OverflowError, decimal.Overflow):
        raise ValueError("The result is too large. Keep numbers below 1e300.") from None
    except decimal.InvalidOperation:
        advice = "Look for a zero divisor, the root of a negative number or too many digits."
        raise ValueError(f"That has no real value. {advice}") from None
    except (SyntaxError, TypeError, RecursionError):
        raise ValueError(f"Cannot read {expression!r}. {HOW}") from None
    if result == int(result) and result.adjusted() < ARITHMETIC.prec:
        return int(result)
    number = float(f"{result:.15g}")
    return int(number) if number.is_integer() and abs(number) < 1e14 else number


def _as_python(text: str) -> str:
    """Rewrite the ways people write sums: 15% of 80, 1,200 * 3, 2^10, $4 × 3."""
    text = text.lower().translate(str.maketrans("×÷−", "*/-", "$€£")).replace("^", "**")
    text = text.strip().removesuffix("=").strip()
    if re.search(r"[^\w\s.,+\-*/%()]", text):
        raise SyntaxError
    if re.search("min|max|round", text) and THOUSANDS.search(text):
        raise ValueError("Write 1200 for 1,200, and put a space after a comma between values.")
    text = THOUSANDS.sub(lambda number: number[0].replace(",", ""), text)
    text = re.sub(r"([\d.]+)\s*%\s*of\b", r"(\1/100) *", text)
    # 80 - 15% could be 68 or 79.85, and 7 % -2 a remainder or a difference.
    if re.search(rf"(?<!\b1)(?<!\b1 )(?<=[\d)\s])[-+]\s*{PERCENT}(?!\s*\*)|%\s*[-+]\d", text):
        raise ValueError("That % is ambiguous. For 80 less 15%, write 80 * (1 - 0.15).")
    return re.sub(PERCENT, r"(\1/100)", text)


def _value(node: ast.expr) -> Decimal:
    match node:
        case ast.Constant(number) if type(number) in (int, float):
            result = Decimal(repr(number))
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
    return Decimal(result)
