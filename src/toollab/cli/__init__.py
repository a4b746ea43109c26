"""The `toollab` command. Each subcommand has a module, which imports heavy things only when run."""

import io
import sys

import typer

from toollab.cli.bundle import bundle
from toollab.cli.chat import chat
from toollab.cli.doctor import doctor
from toollab.cli.eval import eval_command
from toollab.cli.init import init
from toollab.cli.lab import lab
from toollab.cli.mark import mark
from toollab.cli.notebook import PASS_THE_REST, notebook
from toollab.cli.pull import pull
from toollab.cli.run import run
from toollab.cli.serve import serve
from toollab.cli.train import train
from toollab.errors import ToollabError
from toollab.text import printable

app = typer.Typer(
    help="An offline-first lab for teaching tool-calling agents.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(run)
app.command()(chat)
app.command()(serve)
app.command()(train)
app.command("eval")(eval_command)
app.command()(lab)
app.command()(init)
app.command()(mark)
app.command(context_settings=PASS_THE_REST)(notebook)
app.command()(pull)
app.command()(doctor)
app.command()(bundle)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack some characters
    try:
        app(prog_name="toollab")
    except ToollabError as error:
        sys.exit(f"Error: {printable(str(error))}")
