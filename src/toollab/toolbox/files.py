"""The tools in a .py file: the public functions that it defines itself."""

import importlib
import inspect
import itertools
import re
import sys
import threading
import traceback
import warnings
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from toollab.toolbox.definition import Function, ToolHint, original
from toollab.toolbox.failures import BadTools

_loading = threading.RLock()
_numbers = itertools.count()
_siblings: set[str] = set()  # modules that earlier tools files imported from their own folders


def functions_in(path: Path) -> list[Function]:
    """Run the file afresh and collect its tools. A folder gives those of all its files."""
    path = path.expanduser()
    if path.is_dir():
        files = [f for f in sorted(path.glob("[!_.]*.py")) if f.name != "server.py"]
    elif not path.exists():
        raise BadTools(
            f"There is no tools file at {path.absolute()}. Check the name and folder. "
            "A server's URL starts with http://."
        )
    elif path.suffix.lower() != ".py":
        raise BadTools(f"{path} is not a Python file. Give a .py file, or a URL with its http://.")
    else:
        files = [path]
    with _loading:
        while _siblings:  # another folder may have a helpers.py of its own
            sys.modules.pop(_siblings.pop(), None)
        functions = [function for file in files for function in _own_functions(_run(file))]
    if not functions:
        raise BadTools(
            f"{path} has no tools. Define a function at the top level of a .py file, with a name "
            "that does not start with an underscore."
        )
    return functions


def _own_functions(module: ModuleType) -> list[Function]:
    names = vars(module)
    if "__all__" in names:
        chosen = [names.get(name) for name in names["__all__"]]
        return [value for value in chosen if callable(value) and not inspect.isclass(value)]
    tools = []
    for name, value in names.items():
        if name.startswith("_") or name == "main" or not callable(value):
            continue
        written = original(value)
        if not inspect.isfunction(written) or written.__module__ != module.__name__:
            continue
        if written.__name__ == name and not _decorates_another(written, names.values()):
            tools.append(value)
        elif written.__name__ not in names:  # neither a decorator nor a second name for a tool
            advice = "Define it with `def`, and give its decorator functools.wraps."
            warnings.warn(f"{name} is not offered as a tool. {advice}", ToolHint, stacklevel=2)
    return tools


def _decorates_another(function: Function, values: Iterable[object]) -> bool:
    """A decorator defined beside the tools is not itself a tool."""
    inside = f"{function.__qualname__}.<locals>."
    return any(
        inspect.isfunction(value)
        and value.__code__.co_qualname.startswith(inside)
        and original(value) is not value
        for value in values
    )


def _run(file: Path) -> ModuleType:
    location = file.resolve()
    folder = str(location.parent)
    module = ModuleType(f"toollab_tools_{next(_numbers)}")  # a file called json.py hides nothing
    module.__file__ = str(location)
    sys.modules[module.__name__] = module  # dataclasses and pydantic look there
    known = set(sys.modules)
    # Always a new list: an import on another thread may be halfway through the old one.
    sys.path = [folder, *sys.path]
    importlib.invalidate_caches()
    try:
        exec(compile(location.read_bytes(), location, "exec"), vars(module))
    except SyntaxError as error:
        mend = (
            "Save it as UTF-8." if re.search("null bytes|utf-8", error.msg) else "Mend that line."
        )
        place = f"{error.filename or file}, line {error.lineno or 1}"
        raise BadTools(f"Syntax error in {place}: {error.msg}. {mend}") from None
    except (Exception, SystemExit) as error:
        raise BadTools(_explain(error, location)) from error
    finally:
        # From now on the folder comes last: tools still find their siblings, but a student's
        # random.py cannot replace a library that toollab imports later.
        path = list(sys.path)
        path.remove(folder)
        sys.path = path if folder in path else [*path, folder]
        _siblings.update(name for name in set(sys.modules) - known if _is_in(name, location.parent))
    return module


def _is_in(name: str, folder: Path) -> bool:
    top = name.partition(".")[0]
    file = Path(getattr(sys.modules[name], "__file__", None) or "")
    return top != "toollab" and (file == folder / f"{top}.py" or folder / top in file.parents)


def _explain(error: BaseException, file: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f", line {frame.lineno}" for frame in frames if frame.filename == str(file)]
    if isinstance(error, ModuleNotFoundError):
        mend = "Install that package with pip, or put its file beside this one."
    elif isinstance(error, ImportError) and "relative import" in str(error):
        mend = "Import a file beside it by its plain name, with no dot."
    else:
        mend = 'Mend it, or move code that is not a tool under `if __name__ == "__main__":`.'
    return f"Could not load {file}{''.join(lines[-1:])}: {type(error).__name__}: {error}. {mend}"
