"""A model's way from the hub to its converted folder, and what can go wrong on it."""

import shutil
import socket
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from hub_stand_in import MODEL, REPO, WEIGHTS, go_offline

from toollab.backends.local import converted
from toollab.backends.local.catalogue import Weights, choose
from toollab.backends.local.converted import convert, converted_folder, is_converted
from toollab.backends.local.download import base_folder
from toollab.backends.local.loading import load_network, prepare
from toollab.checksums import damaged_files
from toollab.errors import ModelUnavailable

TINY = Weights(REPO)
MEND = f"toollab pull {MODEL}"


def record_connections(monkeypatch):
    attempts = []

    def refuse(*arguments, **options):
        attempts.append(arguments)
        raise OSError("no network")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    return attempts


def start():
    prepare(choose(MODEL))
    return load_network(choose(MODEL))


def test_a_cached_model_makes_no_connection_attempt(hub, monkeypatch):
    base_folder(TINY)
    attempts = record_connections(monkeypatch)
    start()  # converts
    start()
    assert is_converted(TINY)
    assert attempts == []


def test_a_converted_model_needs_no_base_and_writes_nothing(hub, monkeypatch):
    (convert(TINY) / "._ends.safetensors").write_text("left by macOS")
    shutil.rmtree("hf")
    attempts = record_connections(monkeypatch)
    before = {path: path.stat().st_mtime_ns for path in Path().rglob("*")}
    start()
    assert attempts == []
    assert {path: path.stat().st_mtime_ns for path in Path().rglob("*")} == before


def test_every_account_may_read_as_much_of_the_weights_as_of_the_rest(hub):
    assert len({file.stat().st_mode for file in convert(TINY).iterdir()}) == 1


def test_an_empty_cache_and_no_network_names_the_mend_without_retrying(hub, monkeypatch):
    attempts = record_connections(monkeypatch)
    with pytest.raises(ModelUnavailable, match=MEND):
        start()
    assert len(attempts) == 1


def test_a_proxy_that_does_not_answer_is_named_but_not_its_password(hub, monkeypatch):
    monkeypatch.setenv("https_proxy", "http://me:made-up-secret@127.0.0.1:1")
    record_connections(monkeypatch)
    with pytest.raises(ModelUnavailable, match="The cause: no network\nA proxy is set") as raised:
        start()
    assert "made-up-secret" not in str(raised.value)


@pytest.mark.parametrize("name", [WEIGHTS, "tokenizer.json", "chat_template.jinja"])
def test_one_missing_file_names_the_mend_offline_and_is_fetched_online(hub, monkeypatch, name):
    file = base_folder(TINY) / name
    file.resolve().unlink()
    with monkeypatch.context() as offline:
        go_offline(offline)
        with pytest.raises(ModelUnavailable, match=MEND):
            start()
    hub.downloads.clear()
    start()
    assert hub.downloads == [(name, 0)]
    assert file.read_bytes() == hub.files[name]


def test_an_interrupted_download_goes_on_from_where_it_stopped(hub):
    hub.drop_after = 300_000
    with pytest.raises(ModelUnavailable, match="The download of .* failed"):
        base_folder(TINY)
    hub.drop_after, hub.downloads = None, []
    assert (base_folder(TINY) / WEIGHTS).read_bytes() == hub.files[WEIGHTS]
    assert [first for name, first in hub.downloads if name == WEIGHTS] == [300_000]


def test_weights_that_arrive_damaged_are_not_kept(hub):
    hub.garbled = {WEIGHTS}
    with pytest.raises(ModelUnavailable, match="arrived damaged"):
        base_folder(TINY)
    hub.garbled = set()
    assert (base_folder(TINY) / WEIGHTS).read_bytes() == hub.files[WEIGHTS]


def test_an_interrupted_conversion_starts_clean(hub, monkeypatch):
    def interrupt(tensors, path):
        path.with_name("half-written").write_bytes(b"x")
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(converted, "save_file", interrupt)
        start()
    assert not is_converted(TINY)
    start()
    assert damaged_files(converted_folder(TINY)) == []
    assert not (converted_folder(TINY) / "half-written").exists()


@pytest.mark.parametrize("name", ["block-1.safetensors", "chat_template.jinja"])
def test_a_converted_folder_that_lost_a_file_is_made_again(hub, name):
    file = convert(TINY) / name
    file.unlink()
    start()
    assert file.is_file()


def test_too_little_disk_is_named_before_downloading_and_before_converting(hub, monkeypatch):
    base_folder(TINY)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
    with pytest.raises(ModelUnavailable, match="Too little disk space: .* 0.3 GB .* HF_HOME"):
        base_folder(choose("hf:HuggingFaceTB/SmolLM2-135M-Instruct").weights)
    with pytest.raises(ModelUnavailable, match="Too little disk space: .* TOOLLAB_CACHE"):
        start()


def test_too_little_memory_is_named(hub, monkeypatch):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=1e8, total=4e9))
    monkeypatch.setattr(psutil, "swap_memory", lambda: SimpleNamespace(free=0))
    with pytest.raises(ModelUnavailable, match="Too little memory: .* 0.1 GB is free.*local:small"):
        start()


def test_a_name_that_the_hub_lacks_is_named(hub):
    with pytest.raises(ModelUnavailable, match="no public model called school/other"):
        base_folder(Weights("school/other"))
