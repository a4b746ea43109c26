"""A Hugging Face hub on loopback with one tiny model, which can be told to misbehave."""

import hashlib
import json
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from huggingface_hub import constants
from huggingface_hub.utils.sha import git_hash

REPO = "school/tiny-chat"
MODEL = f"hf:{REPO}"
COMMIT = "c0ffee" + "0" * 34
WEIGHTS = "model.safetensors"


def tiny_model(folder):
    """The files of a Llama with two narrow layers and random weights."""
    import torch
    from transformers import LlamaConfig, LlamaForCausalLM

    torch.manual_seed(0)
    sizes = {"hidden_size": 128, "intermediate_size": 128, "vocab_size": 256}
    config = LlamaConfig(num_hidden_layers=2, num_attention_heads=2, **sizes)
    LlamaForCausalLM(config).save_pretrained(folder)
    files = {file.name: file.read_bytes() for file in folder.iterdir()}
    small = {"tokenizer.json": b"{}", "tokenizer_config.json": b"{ }", "chat_template.jinja": b"x"}
    return files | small


class Hub(ThreadingHTTPServer):
    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = files
        self.downloads = []  # (name, first byte)
        self.drop_after = None  # the weights break off at this byte, and then the hub is down
        self.garbled = set()

    def entry(self, name):
        content = self.files[name]
        entry = {"type": "file", "path": name, "size": len(content), "oid": git_hash(content)}
        if name != WEIGHTS:
            return entry
        sha, size = hashlib.sha256(content).hexdigest(), len(content)
        pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{sha}\nsize {size}\n"
        lfs = {"oid": sha, "size": size, "pointerSize": len(pointer)}
        return entry | {"oid": git_hash(pointer.encode()), "lfs": lfs}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, path = self.server, self.path.partition("?")[0]
        if REPO not in path:
            self.reply(404, b"{}", {"X-Error-Code": "RepoNotFound"})
        elif "/tree/" in path:
            self.reply(200, json.dumps([hub.entry(name) for name in hub.files]).encode())
        elif path.startswith("/api/"):
            self.reply(200, json.dumps({"id": REPO, "sha": COMMIT}).encode())
        else:
            self.send_file(hub, path.rpartition("/")[2])

    do_HEAD = do_GET

    def send_file(self, hub, name):
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").partition("-")[0])
        content = hub.files[name][::-1] if name in hub.garbled else hub.files[name]
        end = hub.drop_after if name == WEIGHTS else None
        if self.command == "GET":
            hub.downloads.append((name, start))
        if end and start:
            return self.reply(503, b"")
        headers = {"X-Repo-Commit": COMMIT, "ETag": hub.entry(name)["oid"]}
        return self.reply(206 if start else 200, content[start:], headers, end)

    def reply(self, status, body, headers=None, end=None):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body[:end])

    def log_message(self, *arguments):
        pass


def point_at(monkeypatch, port):
    """What HF_ENDPOINT does, in a process that has imported the client already."""
    url = f"http://127.0.0.1:{port}"
    monkeypatch.setenv("HF_ENDPOINT", url)
    monkeypatch.setattr(constants, "ENDPOINT", url)
    template = url + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)


def go_offline(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as closed:
        point_at(monkeypatch, closed.getsockname()[1])


@contextmanager
def empty_machine(files, folder, monkeypatch):
    """Empty caches, and the hub that can fill them."""
    monkeypatch.setenv("TOOLLAB_CACHE", str(folder / "cache"))
    monkeypatch.setenv("HF_HOME", str(folder / "hf"))
    monkeypatch.setenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1")
    monkeypatch.setenv("TOOLLAB_DEVICE", "cpu")
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(folder / "hf" / "hub"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 1000)
    with Hub(files) as hub:
        threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
        point_at(monkeypatch, hub.server_port)
        try:
            yield hub
        finally:
            hub.shutdown()
