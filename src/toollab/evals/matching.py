"""Whether an answer says a thing, and whether an argument is the one expected."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from scipy.optimize import linear_sum_assignment

from toollab.evals.cases import Mention

TOLERANCE = 0.005  # so a number may be rounded to two decimals

_LOOKALIKES = {"[‘’]": "'", "[‐‑–−]": "-", "_": " ", "[*`]": ""}
_GROUPING_SPACE = re.compile(r"(?<=\d)[\u00a0\u2009\u202f](?=\d\d\d\b)")
_FIGURES = re.compile(
    r"""
    (?<! [a-wyz] | \d ) (?<! \d[:.] )          # not the end of a code or a time; 3x4 is a product
    (?: (?<! [)\w] ) - )?                      # a sign, unless it is a dash between two things
    (?: \d{1,3} (?: ,\d\d\d )+ (?!\d) | \d+ )  # with or without commas for the thousands
    (?: \.\d+ )?
    (?! :?\d )                                 # not the start of a time
    """,
    re.VERBOSE,
)
_SMALL = ["zero", "one", "two", "three", "four", "five", "six"]
_SMALL += ["seven", "eight", "nine", "ten", "eleven", "twelve"]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_SPELT = re.compile(
    rf"\b(?:(?:{'|'.join(_TENS)})[ -]\w+"  # consumed, so that forty-two is not two
    rf"|(?P<small>{'|'.join(_SMALL)})\b(?![ -](?:hundred|thousand|million)))"
)


def plain(text: str) -> str:
    """The text in lower case, without accents, Markdown emphasis or a typesetter's marks."""
    text = unicodedata.normalize("NFKD", _GROUPING_SPACE.sub(",", text).casefold())
    for marks, replacement in _LOOKALIKES.items():
        text = re.sub(marks, replacement, text)
    return "".join(letter for letter in text if not unicodedata.combining(letter)).strip()


def says(answer: str, mention: Mention) -> bool:
    """Whether the answer holds that number, those whole words, or any one of those."""
    text = plain(answer)
    return any(
        _has_words(text, plain(term))
        if isinstance(term, str)
        else any(round(abs(number - term), 9) <= TOLERANCE for number in _numbers_in(text))
        for term in (mention if isinstance(mention, list) else [mention])
    )


def _has_words(text: str, words: str) -> bool:
    spaced = r"[-\s]+".join(re.escape(word) for word in re.split(r"[-\s]+", words))
    may_not_follow = r"\d" if words[-1:].isdigit() else r"\w"  # a unit may follow a number
    return bool(re.search(rf"(?<!\w){spaced}(?!{may_not_follow})", text))


def _numbers_in(text: str) -> Iterator[float]:
    yield from (float(figures.replace(",", "")) for figures in _FIGURES.findall(text))
    yield from (_SMALL.index(word) for word in _SPELT.findall(text) if word)


def fits(expected: Any, given: Any) -> bool:
    """Whether an argument will do. Case, accents, a plural s and a list's order are forgiven."""
    match expected:
        case {"any_of": list(options)}:
            return any(fits(option, given) for option in options)
        case dict():
            return isinstance(given, dict) and all(
                name in given and fits(value, given[name]) for name, value in expected.items()
            )
        case list():
            same_length = isinstance(given, list) and len(given) == len(expected)
            return same_length and not unpaired(expected, given, fits)
        case int() | float() if not isinstance(expected, bool):
            try:
                return float(str(given)) == expected
            except ValueError:
                return False
    return len({plain(str(value)).removesuffix("s") for value in (expected, given)}) == 1


def unpaired(
    expected: Sequence[Any], given: Sequence[Any], suits: Callable[[Any, Any], bool]
) -> list[Any]:
    """The expected things left over when as many as possible get a given thing of their own."""
    if not (expected and given):
        return list(expected)
    suited = [[suits(one, other) for other in given] for one in expected]
    pairs = zip(*linear_sum_assignment(suited, maximize=True), strict=True)
    paired = {row for row, column in pairs if suited[row][column]}
    return [one for row, one in enumerate(expected) if row not in paired]
