"""An adapter folder: peft's two files, and a note of what the adapter was trained for."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from toollab.backends.local.prompt import PROMPT_VERSION
from toollab.errors import ModelUnavailable

ADAPTER_WEIGHTS = "adapter_model.safetensors"
ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_NOTE = "toollab.json"


class AdapterNote(BaseModel):
    format: Literal[1] = 1
    prompt_version: int = PROMPT_VERSION
    base: str
    revision: str | None = None


def read_note(folder: Path) -> AdapterNote:
    for name in (ADAPTER_NOTE, ADAPTER_CONFIG, ADAPTER_WEIGHTS):
        if not (folder / name).is_file():
            raise ModelUnavailable(
                f"The adapter in {folder} lacks {name}. Give a folder that `toollab train` wrote."
            )
    try:
        note = AdapterNote.model_validate_json((folder / ADAPTER_NOTE).read_bytes())
    except ValidationError:
        raise ModelUnavailable(
            f"{folder / ADAPTER_NOTE} is damaged or from a newer toollab. Upgrade, or train again."
        ) from None
    if note.prompt_version != PROMPT_VERSION:
        raise ModelUnavailable(
            f"The adapter in {folder} learnt prompt format {note.prompt_version}, which this "
            "toollab does not know. Upgrade toollab."
        )
    return note
