"""Sample exchange rates. The figures are made up and never change."""

import math
from typing import Annotated, Any

from pydantic import Field

PER_DOLLAR = {
    "AED": 3.67, "AUD": 1.52, "BRL": 5.4, "CAD": 1.36, "CHF": 0.88, "CNY": 7.2, "EUR": 0.92,
    "GBP": 0.79, "INR": 83.0, "JPY": 150.0, "KES": 130.0, "MXN": 18.0, "PKR": 280.0, "SAR": 3.75,
    "USD": 1.0,
}  # fmt: skip

Code = Annotated[str, Field(pattern="^[A-Za-z]{3}$")]


def convert_currency(
    amount: Annotated[float, Field(gt=0)], from_: Code, to: Code
) -> dict[str, Any]:
    """Convert money from one currency to another.

    Args:
        from_: currency code, such as USD
        to: currency code
    """
    rate = _per_dollar(to) / _per_dollar(from_)
    if not math.isfinite(amount * rate):
        raise ValueError("amount is too large.")
    return {
        "amount": _rounded(amount, 15),
        "from": from_.upper(),
        "to": to.upper(),
        "converted": _rounded(round(amount * rate, 2), 15) or _rounded(amount * rate, 2),
        "rate": _rounded(rate, 5),
        "source": "sample data",
    }


def _per_dollar(code: str) -> float:
    if code != code.strip():  # the pattern's $ lets a final line break through
        raise ValueError("A currency is three letters, such as USD.")
    if code.upper() not in PER_DOLLAR:
        raise LookupError(f"There is no rate for {code.upper()}. Known: {', '.join(PER_DOLLAR)}.")
    return PER_DOLLAR[code.upper()]


def _rounded(number: float, digits: int) -> float:
    """To that many significant digits, and 120 rather than 120.0."""
    if number > 1e15:
        return number
    number = float(f"{number:.{digits}g}")
    return int(number) if number.is_integer() else number
