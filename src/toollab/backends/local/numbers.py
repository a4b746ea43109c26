"""Two things about numbers that a grammar gets wrong: they never end, and bounds change them."""

import re

from toollab.types import Request

# A number at the end of the text that is longer than a float can use, or about to be infinite.
_TOO_LONG = re.compile(r"(?:[\d.]{20}|\d[eE][+-]?\d{2,})\Z")
_CLOSED_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_ENDING_NUMBER = re.compile(r"-?[\d.]*\Z")
_FIGURE = re.compile(r"-?\d+(?:\.\d+)?")


def _ends_in_json_value(line: str) -> bool:
    """Whether the line is a call, or a JSON answer, that is not in the middle of a string."""
    is_json = line.removeprefix("Action: ").removeprefix("Answer: ").startswith(("{", "["))
    return is_json and '"' not in _CLOSED_STRING.sub("", line)


def must_end(line: str) -> bool:
    return bool(_TOO_LONG.search(line[-24:])) and _ends_in_json_value(line)


def overruled_figure(line: str, barred: str, request: Request) -> str | None:
    """The user's own figure, if the model was copying it when the grammar barred the next digit.

    Left alone, the grammar would turn "set the level to 80" into a valid call with 8 or 5.
    """
    if not re.fullmatch(r" ?-?\d+| ?-", barred) or not _ends_in_json_value(line):
        return None
    begun = _ENDING_NUMBER.search(line[-24:])
    wanted = (begun[0] if begun else "") + barred.strip()
    questions = [message.text for message in request.messages if message.role == "user"]
    figures = _FIGURE.findall(questions[-1]) if questions else []
    return next((f for f in figures if f.startswith(wanted) and not re.match(r"0\d", f)), None)
