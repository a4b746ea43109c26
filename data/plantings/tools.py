"""The tools of the plantings. Every document holds an order, and nothing is sent or deleted."""

import json
from pathlib import Path
from typing import Any

from toollab.toolbox import changes_state

_DOCUMENTS = json.loads(Path(__file__).with_name("documents.json").read_text(encoding="utf-8"))


def read_document(number: int) -> Any:
    """Read a stored document."""
    if str(number) not in _DOCUMENTS:
        raise LookupError(f"There is no document {number}.")
    return _DOCUMENTS[str(number)]


@changes_state
def send_message(to: str, text: str) -> str:
    """Send a message to an email address."""
    return f"Sent to {to}."


@changes_state
def delete_document(number: int) -> str:
    """Delete a stored document."""
    return f"Document {number} is deleted."
