import pytest
from hypothesis import settings

settings.register_profile("toollab", derandomize=True, deadline=None, database=None)
settings.load_profile("toollab")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    """Runs write logs and state into the current folder, which must not be the repository."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TOOLLAB_SERVER", raising=False)
