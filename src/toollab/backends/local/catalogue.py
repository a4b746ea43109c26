"""What each local model name stands for. Nothing here needs torch or the weights."""

import hashlib
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from toollab.backends.local.adapter import ADAPTER_CONFIG, ADAPTER_WEIGHTS, read_note
from toollab.backends.local.prompt import PROMPT_VERSION
from toollab.errors import ModelUnavailable
from toollab.paths import shipped

TUNING_MODEL = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"  # which the tuning lesson trains
LESSON_MODELS = ["local", "local:base", TUNING_MODEL]


@dataclass(frozen=True)
class Weights:
    """A base model (a Hugging Face name or a folder), perhaps with an adapter merged in."""

    base: str
    revision: str | None = None
    adapter: Path | None = None

    @property
    def download_gb(self) -> float | None:
        size: float | None = _catalogue()["bases"].get(self.base, {}).get("download_gb")
        return size

    def digest(self) -> str:
        """Changes whenever the weights do."""
        digest = hashlib.sha256(f"{self.base} {self.revision}".encode())
        for file in sorted(Path(self.base).glob("*.safetensors")):
            digest.update(f"{file.name} {file.stat().st_size} {file.stat().st_mtime_ns}".encode())
        for name in (ADAPTER_CONFIG, ADAPTER_WEIGHTS) if self.adapter else ():
            digest.update(Path(self.adapter or "", name).read_bytes())
        return digest.hexdigest()[:16]


@dataclass(frozen=True)
class Choice:
    """The weights behind a name, and how they are prompted."""

    name: str
    weights: Weights
    examples: bool  # whether the prompt has worked examples in place of an adapter's training
    own_template: bool = False


@cache
def _catalogue() -> dict[str, Any]:
    return tomllib.loads((shipped("models") / "catalogue.toml").read_text(encoding="utf-8"))


def catalogue_names() -> list[str]:
    """Our own models, then their bases as they are."""
    return [*_catalogue()["models"], *(f"hf:{base}" for base in _catalogue()["bases"])]


def choose(name: str) -> Choice:
    family, _, rest = name.partition(":")
    if family.lower() == "hf":
        return Choice(name, _base(rest), examples=True, own_template=True)
    if entry := _catalogue()["models"].get(name.lower()):
        adapter = shipped("models") / entry["adapter"] if "adapter" in entry else None
        weights = _adapted(adapter) if adapter else _base(entry["base"])
        return Choice(name.lower(), weights, entry.get("examples", adapter is None))
    if rest and Path(rest).expanduser().is_dir():
        weights = _adapted(Path(rest).expanduser().resolve())
        return Choice(name, weights, examples=False)
    raise ModelUnavailable(
        f"There is no model called {name!r}. Use {', '.join(_catalogue()['models'])}, "
        "local:FOLDER for an adapter of your own, or hf:ORG/NAME."
    )


def _base(name: str) -> Weights:
    if not name:
        raise ModelUnavailable("hf: needs a model. Write hf:ORG/NAME or hf:FOLDER.")
    if (folder := Path(name).expanduser()).is_dir():
        return Weights(str(folder.resolve()))
    return Weights(name, _catalogue()["bases"].get(name, {}).get("revision"))


def _adapted(folder: Path) -> Weights:
    note = read_note(folder)
    return Weights(note.base, note.revision, folder)


def fingerprint(name: str) -> str:
    """Changes whenever the model's weights, its adapter or the prompt format does."""
    choice = choose(name)
    return f"{choice.weights.digest()}-{PROMPT_VERSION}{'-examples' * choice.examples}"
