"""The local backend. Importing this package does not import torch; loading a model does."""

from toollab.backends.local.catalogue import choose
from toollab.errors import ModelUnavailable
from toollab.text import first_line
from toollab.types import Model


def load_local(name: str) -> Model:
    choice = choose(name)  # an unknown name is refused before the slow imports

    from safetensors import SafetensorError

    from toollab.backends.local.engine import THREAD
    from toollab.backends.local.loading import load_network, model_folder, prepare
    from toollab.backends.local.model import Language, LocalModel

    try:
        prepare(choice)
        network = THREAD.submit(load_network, choice)  # packs while this thread reads the tokenizer
        return LocalModel(Language(choice, model_folder(choice.weights)), network.result())
    except (OSError, ValueError, SafetensorError) as error:
        raise ModelUnavailable(
            f"{name} could not be loaded: {first_line(error)} Check that it is a chat model and "
            "that its files are whole."
        ) from error
