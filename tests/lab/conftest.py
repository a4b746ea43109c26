import shutil

import pytest
from part_a_helpers import lab, solved_workspace


@pytest.fixture(scope="session")
def _finished(tmp_path_factory):
    folder = solved_workspace(tmp_path_factory.mktemp("finished"))
    passed, screen = lab(folder)
    assert all(passed.values()), screen
    shutil.rmtree(folder / "labs")
    return folder


@pytest.fixture
def submit(_finished, tmp_path):
    """Copies a workspace in which the teacher's solution has made every hand-in."""
    return lambda name: shutil.copytree(_finished, tmp_path / name)
