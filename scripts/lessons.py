"""Runs the lessons with their solutions, and fails if what a lesson says will happen does not.

Run it with a Python that has toollab's `notebooks` extra.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat.v4 import new_code_cell

from toollab.classroom.notebook import server_variables
from toollab.errors import ToollabError
from toollab.keys import PLACEHOLDER_KEY
from toollab.lessons.solutions import Notebook, model_of, problems, read_lesson, tagged
from toollab.paths import shipped
from toollab.text import printable, shorten

CELL_SECONDS = 3600
# Nobody is at the keyboard to type a key when a notebook asks for one.
TYPE_THE_KEY = f"get_ipython().kernel.getpass = lambda *args, **kwargs: {PLACEHOLDER_KEY!r}"


def main() -> int:
    options = read_options()
    by_model: dict[str, list[tuple[str, Notebook]]] = {}
    for path in find(options.lessons):
        notebook = read_lesson(path, claims=not options.no_claims)
        model = options.model or model_of(notebook)
        for cell in tagged(notebook, "model"):
            cell.source = f"MODEL = {model!r}"
        by_model.setdefault(model, []).append((path.stem, notebook))

    options.out.mkdir(parents=True, exist_ok=True)
    passed = []
    for model, lessons in by_model.items():  # one at a time, so that only one is in memory
        with nullcontext(options.server) if options.server else serve(model, options.out) as url:
            passed += [run(name, notebook, url, options.out) for name, notebook in lessons]
    print(f"{sum(passed)} of {len(passed)} passed. The notebooks are in {options.out}.")
    return 0 if all(passed) else 1


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("lessons", nargs="*", help="numbers, parts of names, notebooks or folders; default: all")
    add("--model", help="use this model in place of the one that each lesson names")
    add("--server", default=os.environ.get("TOOLLAB_SERVER"), help="a running `toollab serve`")
    add("--out", type=Path, default=Path("lesson-runs"), help="where the executed notebooks go")
    add("--no-claims", action="store_true", help="only see that the cells and the checks run")
    return parser.parse_args()


def find(names: list[str]) -> list[Path]:
    lessons = sorted(shipped("labs").glob("*.ipynb"))
    chosen = []
    for name in names:
        path = Path(name)
        if path.suffix == ".ipynb" and path.is_file():
            found = [path]
        else:
            found = sorted(path.glob("*.ipynb"))
            found = found or [lesson for lesson in lessons if name.zfill(2) in lesson.name]
        if not found:
            stems = ", ".join(lesson.stem for lesson in lessons)
            raise ToollabError(f"There is no lesson {name!r}. The lessons are: {stems}.")
        chosen += found
    return list(dict.fromkeys(chosen)) or lessons


@contextmanager
def serve(model: str, out: Path) -> Iterator[str]:
    log = out / "server.log"
    command = [sys.executable, "-m", "toollab", "serve", "--port", "0", "--model", model]
    with log.open("wb") as file, subprocess.Popen(command, stdout=file, stderr=file) as server:
        try:
            while not (url := re.search(rb"(http://127\.0\.0\.1:\d+)\D", log.read_bytes())):
                if server.poll() is not None:
                    raise ToollabError(f"The server did not start. The cause is in {log}.")
                time.sleep(0.1)
            yield url[1].decode()
        finally:
            server.kill()


def run(name: str, notebook: Notebook, url: str, out: Path) -> bool:
    environment = os.environ | server_variables(url) | {"PIP_NO_INDEX": "1"}
    notebook.cells.insert(0, new_code_cell(TYPE_THE_KEY))
    began, stopped = time.monotonic(), []
    # A new folder, so that no reply saved by an earlier run stands in for the model's.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            client = NotebookClient(notebook, timeout=CELL_SECONDS, allow_errors=True)
            client.execute(cwd=folder, env=environment)
        except (CellTimeoutError, DeadKernelError) as error:
            stopped = [f"the kernel stopped: {error}"]
        finally:
            del notebook.cells[0]
            nbformat.write(notebook, out / f"{name}.ipynb")
    found = stopped or list(problems(notebook))
    print(
        f"{'FAILED' if found else 'passed'} {name} ({time.monotonic() - began:.0f} s)", flush=True
    )
    for problem in found:
        print(f"    {printable(shorten(problem, 400))}", flush=True)
    return not found


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ToollabError as error:
        sys.exit(f"Error: {error}")
