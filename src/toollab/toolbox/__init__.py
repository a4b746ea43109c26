"""Tools: made from functions or found on servers, and wrapped for faults, retries and approval."""

from toollab.toolbox.course import course_tools
from toollab.toolbox.definition import ToolHint, changes_state, tool_spec
from toollab.toolbox.failures import BadTools, ToolFailure
from toollab.toolbox.functions import FunctionSource
from toollab.toolbox.sources import Tools, as_source

__all__ = [
    "BadTools",
    "FunctionSource",
    "ToolFailure",
    "ToolHint",
    "Tools",
    "as_source",
    "changes_state",
    "course_tools",
    "tool_spec",
]
