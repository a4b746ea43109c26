"""Tools: made from functions or found on servers, and wrapped for faults, retries and approval."""

from toollab.toolbox.approval import with_approval
from toollab.toolbox.course import HANDOUT_ROUTES, course_tools
from toollab.toolbox.definition import ToolHint, changes_state, tool_spec
from toollab.toolbox.failures import BadTools, ToolFailure
from toollab.toolbox.faults import with_faults
from toollab.toolbox.functions import FunctionSource
from toollab.toolbox.ledger import owner
from toollab.toolbox.mcp_client import McpSource
from toollab.toolbox.openapi import OpenApiSource
from toollab.toolbox.remote import ServerSource
from toollab.toolbox.retries import with_retries
from toollab.toolbox.sources import Tools, as_source
from toollab.toolbox.state import Table, fresh_state, stateful, with_state

__all__ = [
    "BadTools",
    "FunctionSource",
    "HANDOUT_ROUTES",
    "McpSource",
    "OpenApiSource",
    "ServerSource",
    "Table",
    "ToolFailure",
    "ToolHint",
    "Tools",
    "as_source",
    "changes_state",
    "course_tools",
    "fresh_state",
    "owner",
    "stateful",
    "tool_spec",
    "with_approval",
    "with_faults",
    "with_retries",
    "with_state",
]
