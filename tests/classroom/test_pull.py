import shutil
from pathlib import Path

import pytest
from classroom_helpers import flip_a_byte, toollab
from hub_stand_in import MODEL, REPO, WEIGHTS, go_offline

from toollab.backends.local.catalogue import Weights
from toollab.backends.local.converted import convert, is_converted
from toollab.backends.local.download import base_folder
from toollab.classroom.pulling import pull
from toollab.errors import ToollabError

TINY = Weights(REPO)


def test_pull_converts_and_a_second_pull_needs_no_network(hub, monkeypatch):
    assert f"{MODEL} is ready" in toollab("pull", MODEL).stdout
    assert is_converted(TINY)
    go_offline(monkeypatch)
    assert f"{MODEL} is ready" in toollab("pull", "--model", MODEL).stdout


@pytest.mark.parametrize("name", [WEIGHTS, "config.json"])
@pytest.mark.parametrize("harm", [flip_a_byte, lambda file: file.resolve().unlink()])
def test_pull_fetches_again_only_the_harmed_file(hub, name, harm):
    pull(MODEL)
    file = base_folder(TINY) / name
    harm(file)
    hub.downloads.clear()
    pull(MODEL)
    assert hub.downloads == [(name, 0)]
    assert file.read_bytes() == hub.files[name]


def test_a_conversion_of_damaged_weights_is_not_kept(hub):
    folder = pull(MODEL)
    right = (folder / "SHA256SUMS").read_text()
    shutil.rmtree(folder)
    weights = base_folder(TINY) / WEIGHTS
    weights.write_bytes(weights.read_bytes()[:-4000] + bytes(4000))
    assert (convert(TINY) / "SHA256SUMS").read_text() != right
    assert (pull(MODEL) / "SHA256SUMS").read_text() == right


def test_pull_mends_a_converted_file_offline(hub, monkeypatch):
    file = pull(MODEL) / "ends.safetensors"
    right = file.read_bytes()
    flip_a_byte(file)
    go_offline(monkeypatch)
    pull(MODEL)
    assert file.read_bytes() == right


def test_a_small_file_that_arrives_damaged_is_refused(hub):
    hub.garbled = {"tokenizer.json"}
    with pytest.raises(ToollabError, match="arrived damaged"):
        pull(MODEL)
    assert not is_converted(TINY)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gemini"], "not a model that runs on this machine"),
        ([MODEL, "local:huge"], "There is no model called"),
        (["hf:not a name"], "neither a folder nor a name"),
    ],
)
def test_a_slip_is_named_and_nothing_is_fetched(hub, arguments, message):
    with pytest.raises(ToollabError, match=message):
        toollab("pull", *arguments)
    assert hub.downloads == []


def test_a_cache_that_cannot_be_made_is_named(hub):
    Path("cache").write_text("a file")
    with pytest.raises(ToollabError, match="can be written to"):
        pull(MODEL)
