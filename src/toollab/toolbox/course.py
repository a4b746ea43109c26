"""The course's tools, which are what the commands use when none are given."""

from toollab.paths import shipped
from toollab.toolbox.failures import BadTools
from toollab.toolbox.files import functions_in
from toollab.toolbox.functions import FunctionSource
from toollab.types import ToolSource

# The paths that the course's handouts use, and the tool behind each.
HANDOUT_ROUTES = {
    "POST /weather": "get_weather",
    "POST /convert": "convert_currency",
    "POST /faq": "search_faq",
    "POST /tasks/add": "add_task",
    "GET /tasks/list": "list_tasks",
    "POST /tasks/complete": "complete_task",
    "POST /tickets/create": "create_ticket",
    "POST /tickets/lookup": "get_ticket",
}


def course_tools(*names: str) -> ToolSource:
    """The tools in the shipped tools/ folder: those named, or else all of them."""
    functions = {function.__name__: function for function in functions_in(shipped("tools"))}
    if unknown := set(names) - functions.keys():
        raise BadTools(f"The course has no {min(unknown)}. Its tools are: {', '.join(functions)}.")
    return FunctionSource(functions[name] for name in names or functions)
