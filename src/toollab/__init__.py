"""An offline-first lab for teaching tool-calling agents."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from toollab.errors import ToollabError

if TYPE_CHECKING:
    from toollab.agent import Agent, Conversation, Guards, Run, StopReason, read_runs
    from toollab.backends.scripted import ScriptedModel
    from toollab.server.web.token_view import token_view
    from toollab.types import Mode, ToolCall

# Each name is imported on first use, which keeps `toollab --help` quick.
_HOMES = {
    "Agent": "toollab.agent",
    "Conversation": "toollab.agent",
    "Guards": "toollab.agent",
    "Mode": "toollab.types",
    "Run": "toollab.agent",
    "ScriptedModel": "toollab.backends.scripted",
    "StopReason": "toollab.agent",
    "ToolCall": "toollab.types",
    "read_runs": "toollab.agent",
    "token_view": "toollab.server.web.token_view",
}

__all__ = [
    "Agent",
    "Conversation",
    "Guards",
    "Mode",
    "Run",
    "ScriptedModel",
    "StopReason",
    "ToolCall",
    "ToollabError",
    "read_runs",
    "token_view",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'toollab' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
