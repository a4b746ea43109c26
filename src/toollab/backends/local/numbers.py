"""Two things about numbers that a grammar gets wrong: they never end, and bounds change them."""

import json
import re
from decimal import Decimal

from toollab.text import as_text
from toollab.types import Request, ToolCall

# A number at the end of the text that is longer than a float can use, or about to be infinite.
_TOO_LONG = re.compile(r"(?:[\d.]{20}|\d[eE][+-]?\d{2,})\Z")
_CLOSED_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_ENDING_NUMBER = re.compile(r"-?[\d.]*\Z")
_FIGURE = re.compile(r"-?\d+(?:\.\d+)?")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")


def ends_in_json_value(line: str) -> bool:
    """Whether the line is a call, or a JSON answer, that is not in the middle of a string."""
    is_json = line.removeprefix("Action: ").removeprefix("Answer: ").startswith(("{", "["))
    return is_json and '"' not in _CLOSED_STRING.sub("", line)


def must_end(line: str) -> bool:
    return bool(_TOO_LONG.search(line[-24:])) and ends_in_json_value(line)


def meant_figure(line: str, barred: str, request: Request, is_sure: bool) -> str | None:
    """The figure that the model was writing when the grammar barred its favourite token.

    Left alone, the grammar would turn "set the level to 80" into a valid call with 8 or 5. A figure
    counts if the conversation holds it, or if the model was sure of it, as after "eighty".
    """
    begun = _ENDING_NUMBER.findall(line[-24:])[0]
    goes_on = re.fullmatch(r" ?[-.\d]+", barred)
    wanted = begun + barred.strip() if goes_on else begun
    if not wanted or re.match(r"-?0\d", wanted):
        return None
    sources = [m.result.value if m.result else m.text for m in request.messages]
    text = " ".join(map(as_text, reversed(sources)))
    for figure in _FIGURE.findall(_THOUSANDS_COMMA.sub("", text)) + _FIGURE.findall(text):
        if figure == wanted or (goes_on and figure.startswith(wanted)):
            return str(figure)
    return wanted if is_sure and _FIGURE.fullmatch(wanted) and not must_end(line) else None


def first_lost(figures: list[str], calls: list[ToolCall]) -> str | None:
    """A figure that no call ended up with. The grammar may only have put quotes around it."""
    written = json.dumps([call.arguments for call in calls])
    kept = {Decimal(figure) for figure in _FIGURE.findall(written)}
    return next((figure for figure in figures if Decimal(figure) not in kept), None)
