"""Models by name. A backend's libraries are imported only when it is chosen."""

import threading
from functools import cache

from toollab.errors import ModelUnavailable
from toollab.types import Model

_loading = threading.Lock()


def load_model(name: str) -> Model:
    """The model of that name. Everything in one process shares it."""
    with _loading:
        return _load(name.strip())


@cache
def _load(name: str) -> Model:
    family = name.partition(":")[0].lower()
    if family in ("local", "hf"):
        from toollab.backends.local import load_local

        return load_local(name)
    raise ModelUnavailable(
        f"There is no model called {name!r}. Use local, local:small, local:base or hf:ORG/NAME."
    )
