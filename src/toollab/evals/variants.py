"""A variant is a model with its switches, such as `local+no-grammar+faults=0.2`."""

import re
from dataclasses import dataclass, replace
from typing import Self

from toollab.backends import is_local
from toollab.errors import InvalidRequest
from toollab.types import Model

_SWITCH = re.compile(r"\s*\+\s*(no[-_ ]?\w+|faults?\b[^+]*)$", re.IGNORECASE)


@dataclass(frozen=True)
class Variant:
    """One column of a comparison."""

    label: str
    model: str | Model
    grammar: bool = True
    guards: bool = True
    faults: float = 0  # the share of tool calls that fail on purpose
    system: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.model, str | Model):
            raise InvalidRequest(f"The model must be a name such as 'local', not {self.model!r}.")
        if not self.grammar and isinstance(self.model, str) and not is_local(self.model):
            raise InvalidRequest(f"{self.label}: only a local model has a grammar to switch off.")

    @property
    def model_key(self) -> str | int:
        """What the variants of one model have in common."""
        return self.model if isinstance(self.model, str) else id(self.model)

    @classmethod
    def named(cls, name: str) -> Self:
        name = name.strip()
        if not (found := _SWITCH.search(name)):
            return cls(name, name)
        rest = replace(cls.named(name[: found.start()]), label=name)
        match re.sub(r"^no[-_ ]?", "no-", found[1].lower()).partition("="):
            case "no-grammar", _, _:
                return replace(rest, grammar=False)
            case "no-guards", _, _:
                return replace(rest, guards=False)
            case "no-adapter", _, _ if rest.model == "local":
                return replace(rest, model="local:untuned")
            case "faults", "=", rate:
                return replace(rest, faults=share(rate, "The fault rate"))
        raise InvalidRequest(
            f"{name} has no switch {found[1]!r}. The switches are +no-grammar, +no-guards, "
            "+faults=0.2 and, for `local`, +no-adapter."
        )


def share(text: str, what: str) -> float:
    """0.2 or 20%, as a number from 0 to 1."""
    text = text.strip()
    try:
        number = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        number = -1
    if not 0 <= number <= 1:
        raise InvalidRequest(f"{what} cannot be {text!r}. Give a share, such as 0.8 or 80%.")
    return number
