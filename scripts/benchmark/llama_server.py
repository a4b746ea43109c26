"""llama.cpp's server as a peer, at the best of several settings."""

import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx
import torch

from benchmark.gbnf import gbnf
from benchmark.replay import Peer, Replay, compare, replay
from benchmark.tasks import Run
from toollab.backends.local.model import Language
from toollab.errors import ToollabError
from toollab.server.background import listen
from toollab.types import Request

# Its default n-grams are far too long to match anything in an agent's short turns.
SPECULATION = [
    "",
    "--spec-type ngram-simple --spec-ngram-simple-size-n 2 --spec-ngram-simple-size-m 4",
    "--spec-type ngram-simple --spec-ngram-simple-size-n 3 --spec-ngram-simple-size-m 10",
    "--spec-type ngram-mod --spec-ngram-mod-n-match 3 --spec-ngram-mod-n-min 1 "
    "--spec-ngram-mod-n-max 6",
]
_TRIAL_TASKS = 3


def against_llama(program: Path, gguf: Path, language: Language, runs: list[Run]) -> dict[str, Any]:
    """The first run warms the server up. The next few choose its speculation."""
    warm_up, *timed = runs

    def replayed(options: str, count: int) -> list[Replay]:
        with _server(program, gguf, options) as client:
            write = _peer(client, language)
            write(warm_up.steps[0][0], 4)
            return [replay(write, run) for run in timed[:count]]

    trials = {}
    for options in SPECULATION:
        try:
            trials[options] = round(sum(r.seconds for r in replayed(options, _TRIAL_TASKS)), 1)
        except ToollabError:
            if not options:  # an older server lacks the others, but it must start without them
                raise
    best = min(trials, key=trials.__getitem__)
    return compare(replayed(best, len(timed))) | {"options": best, "trial_seconds": trials}


def _peer(client: httpx.Client, language: Language) -> Peer:
    def write(request: Request, tokens: int) -> tuple[str, int]:
        job = {"prompt": language.prompt(request), "grammar": gbnf(request), "n_predict": tokens}
        settings = {"temperature": 0, "top_k": 1, "cache_prompt": True}
        reply = client.post("/completion", json=job | settings).raise_for_status().json()
        return reply["content"], reply["tokens_predicted"]

    return write


@contextmanager
def _server(program: Path, gguf: Path, options: str) -> Iterator[httpx.Client]:
    with listen("127.0.0.1", 0) as free:
        port = free.getsockname()[1]
    options += f" --port {port} --threads {torch.get_num_threads()} --ctx-size 4096 --parallel 1"
    options += " --n-gpu-layers 0"
    command = [str(program), "--model", str(gguf), "--host", "127.0.0.1", *options.split()]
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(command, stdout=log, stderr=log) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=600, trust_env=False) as client,
    ):
        try:
            while not _is_ready(client):
                if process.poll() is not None:
                    log.seek(0)
                    ending = log.read()[-600:].decode(errors="replace")
                    raise ToollabError(f"{program} stopped. Its last words:\n{ending}")
                time.sleep(0.2)
            yield client
        finally:
            process.kill()


def _is_ready(client: httpx.Client) -> bool:
    with suppress(httpx.TransportError):
        return client.get("/health").is_success
    return False
