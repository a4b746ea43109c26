"""Models by name. A backend's libraries are imported only when it is chosen."""

import gc
import os
import threading

from toollab.errors import ModelUnavailable
from toollab.types import Model

_loaded: dict[tuple[str, str], Model] = {}  # by name and server
_loading = threading.Lock()


def load_model(name: str, *, here: bool = False) -> Model:
    """The model of that name. Everything in one process shares it.

    With TOOLLAB_SERVER set, a local model is reached through that server, unless `here` is true.
    """
    server = "" if here else os.environ.get("TOOLLAB_SERVER", "").strip()
    key = (name.strip(), server if is_local(name) else "")
    if model := _loaded.get(key):  # without waiting for another model that is loading
        return model
    with _loading:
        if key not in _loaded:
            _loaded[key] = _load(*key)
        return _loaded[key]


def check_model(name: str) -> None:
    """Raise now if the name is wrong or a key is missing. No weights are loaded."""
    if is_local(name):
        from toollab.backends.local.catalogue import choose

        choose(name.strip())
    else:
        load_model(name)


def unload_models(keep: str | None = None) -> None:
    """Forget the loaded models, so that their memory is freed once no agent holds them."""
    with _loading:
        for key in [key for key in _loaded if key[0] != keep]:
            del _loaded[key]
    gc.collect()


def is_local(name: str) -> bool:
    return _family(name) in ("local", "hf")


def _family(name: str) -> str:
    return name.partition("@")[0].partition(":")[0].strip().lower()


def _load(name: str, server: str) -> Model:
    if server:
        from toollab.backends.remote import RemoteModel

        return RemoteModel(name, server)
    if _family(name) == "gemini":
        from toollab.backends.gemini import load_gemini

        return load_gemini(name)
    if _family(name) == "openai":
        from toollab.backends.openai import load_openai

        return load_openai(name)
    if is_local(name):
        from toollab.backends.local import load_local

        return load_local(name)
    raise ModelUnavailable(
        f"There is no model called {name!r}. Use local, local:small, local:base, hf:ORG/NAME, "
        "gemini, gemini:NAME or openai:NAME@URL."
    )
