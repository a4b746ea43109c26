"""One server for all of a student's notebooks, and the variables that send their requests to it."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path

from toollab.backends.local.catalogue import catalogue_names
from toollab.classroom.launching import run_module, say
from toollab.classroom.pulling import local_choice
from toollab.classroom.turns import Memory, TakingTurns
from toollab.errors import ToollabError, how_to_install
from toollab.keys import PLACEHOLDER_KEY, find_keys
from toollab.server.app import create_app
from toollab.server.background import serving
from toollab.server.models import EnabledModels
from toollab.toolbox import HANDOUT_ROUTES, course_tools

_running = ExitStack()
_starting = threading.Lock()


def start_server(model: str = "local", port: int = 0) -> str:
    """Start the server beside this kernel, point google-genai at it, and give its address.

    `model` answers whichever Gemini model is asked for. A second call replaces the first server.
    """
    with _starting:
        local_choice(model)  # a wrong name leaves the running server alone
        _running.close()
        return _running.enter_context(_redirected(model, port))


def stop_server() -> None:
    """Undo `start_server`: clients made from now on talk to Google again."""
    with _starting:
        _running.close()


def open_jupyter(model: str, port: int, arguments: list[str]) -> int:
    """Run JupyterLab until the user stops it, and give its exit status."""
    if not find_spec("jupyterlab"):
        raise ToollabError(f"Jupyter is not installed. {how_to_install('toollab[notebook]')}")
    with _redirected(model, port) as url:
        say(f"Notebooks share the server at {url}. google-genai is answered by {model}.")
        # Jupyter would otherwise ask the internet for news and for its own latest version.
        quiet = ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
        quiet.append("--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate")
        return run_module(Path(sys.executable), "jupyterlab", *quiet, *arguments)


@contextmanager
def _redirected(model: str, port: int) -> Iterator[str]:
    memory = Memory()
    names = [local_choice(model).name, *catalogue_names()]
    models = EnabledModels({name: TakingTurns(name, memory) for name in names})
    app = create_app(course_tools(), routes=HANDOUT_ROUTES, models=models)
    with serving(app, port) as url, _environment(server_variables(url)):
        yield url


def server_variables(url: str) -> dict[str, str]:
    no_proxy = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")  # noqa: SIM112
    direct = no_proxy if no_proxy == "*" else ",".join(filter(None, [no_proxy, "127.0.0.1"]))
    variables = {
        "TOOLLAB_SERVER": url,
        "GOOGLE_GEMINI_BASE_URL": url,
        "GOOGLE_GENAI_USE_VERTEXAI": "false",
        "GOOGLE_GENAI_USE_ENTERPRISE": "false",
        "NO_PROXY": direct,
        "no_proxy": direct,
    }
    # The SDK insists on a key. A real one is passed on, because model="gemini" needs it.
    key = next(find_keys("GEMINI_API_KEY", "GOOGLE_API_KEY"), PLACEHOLDER_KEY)
    return variables | {"GEMINI_API_KEY": key}


@contextmanager
def _environment(variables: dict[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            os.environ.pop(name, None)
        os.environ.update(before)
