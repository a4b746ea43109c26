"""A case: one question, and what a good run of it looks like."""

import re
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from toollab.agent.agent import MAX_QUESTION_CHARACTERS
from toollab.errors import ToollabError

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Term = int | float | Text
Mention = Term | Annotated[list[Term], Field(min_length=1)]  # a list offers alternatives


class BadCases(ToollabError):
    """These cases cannot be run as they stand."""


class ExpectedCall(BaseModel):
    """A call that must be made. Arguments that are not listed may be anything."""

    model_config = ConfigDict(extra="forbid", validate_by_name=True)

    tool: Text
    args: dict[str, Any] = Field(default={}, validation_alias="arguments")


class Case(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, extra="forbid", allow_inf_nan=False)

    id: Text
    input: Text = Field(max_length=MAX_QUESTION_CHARACTERS)
    kind: str = ""
    description: str = ""
    system: str = ""
    tools: list[Text] | None = None  # the tools on offer, if not all
    max_steps: int | None = Field(default=None, ge=1)

    # The course's expectations.
    expected_tools: list[Text] | None = None
    expected_keywords: list[Text] = []

    # The stricter ones.
    calls: list[ExpectedCall] = []
    forbid: list[Text] = []
    answer_all: list[Mention] = []
    answer_none: list[Mention] = []
    answer_pattern: re.Pattern[str] | None = None

    # One good run, which shows that the case can be passed. No model sees it.
    solution: list[ExpectedCall] = []
    reference_answer: str = ""

    place: str = ""  # where the case was written, for messages

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        words = self.expected_keywords or self.answer_all or self.answer_none or self.answer_pattern
        if not (words or self.calls or self.forbid or self.expected_tools is not None):
            raise ValueError("It expects nothing. Fill in expected_keywords or expected_tools")
        return self
