"""The exercises' checks. They run a student's code on prepared inputs, and need no model."""

import io
import warnings
from contextlib import redirect_stdout
from typing import Any

from toollab.errors import ToollabError
from toollab.lessons.checks import agents, data, inside, safety, testing, tools  # noqa: F401
from toollab.lessons.checks.hints import CHECKS, NotYet
from toollab.text import printable, shorten

PASSED, NOT_YET = "Passed. Well done!", "Not yet."


def check(exercise: str, *work: Any) -> None:
    """Print whether the work is right, or else one hint. The notebook goes on either way."""
    hint = hint_for(exercise, *work)
    print(f"{NOT_YET} {printable(shorten(hint, 600))}" if hint else PASSED)


def hint_for(exercise: str, *work: Any) -> str | None:
    """The first thing to mend, or None if there is none."""
    if exercise not in CHECKS:
        raise ToollabError(f"There is no exercise called {exercise!r}. Undo your edit to the name.")
    try:
        with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            CHECKS[exercise](*work)
    except (NotYet, ToollabError) as hint:
        return str(hint)
    except Exception as error:
        return f"Trying your work raised {type(error).__name__}: {error}. Try it in a new cell."
    return None
