import pytest
from hypothesis import settings

settings.register_profile("toollab", derandomize=True, deadline=None, database=None)
settings.load_profile("toollab")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    """Runs write logs and state into the current folder, which must not be the repository."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TOOLLAB_SERVER", raising=False)


@pytest.fixture(scope="session")
def _tiny_model(tmp_path_factory):
    from hub_stand_in import tiny_model

    return tiny_model(tmp_path_factory.mktemp("tiny"))


@pytest.fixture
def hub(_tiny_model, tmp_path, monkeypatch):
    """A stand-in for Hugging Face, seen from a machine with empty caches."""
    from hub_stand_in import empty_machine

    with empty_machine(_tiny_model, tmp_path, monkeypatch) as hub:
        yield hub
