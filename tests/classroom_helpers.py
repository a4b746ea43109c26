from typer.testing import CliRunner

from toollab.cli import app


def toollab(*arguments):
    """Runs a command in this process, where the stand-in hub is seen. Its errors are raised."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def flip_a_byte(file):
    content = bytearray(file.read_bytes())
    content[-1] ^= 1
    file.write_bytes(content)
