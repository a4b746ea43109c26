"""The local models that a class meets."""

from toollab.backends.local.catalogue import _catalogue

TUNING_MODEL = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"


def catalogue_names() -> list[str]:
    """Our own models, then their bases as they are."""
    return [*_catalogue()["models"], *(f"hf:{base}" for base in _catalogue()["bases"])]
