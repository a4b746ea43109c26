"""Runs the parts of the benchmark, one at a time, and prints their figures."""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import torch
import typer
import yaml
from transformers import AutoConfig

from benchmark import scaling
from benchmark.gguf_files import gguf_files
from benchmark.llama_server import against_llama
from benchmark.plain_transformers import against_transformers
from benchmark.starting import measure_start
from benchmark.tasks import TASKS, WARM_UP, Run, solve
from toollab.backends.local import load_local
from toollab.backends.local.engine import THREAD
from toollab.backends.local.kernels import kernel_name
from toollab.backends.local.loading import model_folder
from toollab.backends.local.model import Language, LocalModel
from toollab.errors import ToollabError


class Part(StrEnum):
    Q8_0 = "Q8_0"
    Q4_K_M = "Q4_K_M"
    TRANSFORMERS = "transformers"
    START = "start"
    SCALING = "scaling"


def main(
    model: Annotated[str, typer.Option(help="A local model.")] = "local",
    llama_server: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Without it: from the PATH.")
    ] = None,
    only: Annotated[list[Part] | None, typer.Option(help="May be repeated.")] = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    """Time whole agent tasks against llama.cpp and transformers. Run nothing else meanwhile."""
    os.environ["TOOLLAB_DEVICE"] = "cpu"  # as for the peers
    parts = set(only or Part)
    kernel = THREAD.submit(kernel_name).result()  # it runs torch, which must keep to one thread
    figures: dict[str, Any] = {"model": model, "kernel": kernel}
    figures["threads"] = torch.get_num_threads()
    peers: dict[str, Any] = {}
    try:
        language, runs = _measure_ours(model, parts, figures)
        if Part.START in parts:
            _say("Starting new processes")
            figures["start"] = measure_start(model)
        if kinds := [kind for kind in (Part.Q8_0, Part.Q4_K_M) if kind in parts]:
            peers.update(_measure_llama(llama_server, kinds, language, runs))
        if Part.TRANSFORMERS in parts:
            _say("Timing transformers")
            try:
                peers["transformers"] = against_transformers(language, runs)
            except ToollabError as error:
                _say(f"transformers is left out. {error}")
    finally:  # an error or Ctrl-C in one part does not lose the others
        figures |= {"peers": peers, "speedup": {name: p["speedup"] for name, p in peers.items()}}
        print(
            json.dumps(figures, indent=2) if as_json else yaml.safe_dump(figures, sort_keys=False)
        )


def _measure_ours(
    name: str, parts: set[Part], figures: dict[str, Any]
) -> tuple[Language, list[Run]]:
    """The model is dropped on return, which leaves its memory to the peers."""
    _say(f"Timing {name}")
    model = load_local(name)
    assert isinstance(model, LocalModel)
    runs = [solve(task, model) for task in [WARM_UP, *TASKS]]
    usages = [reply.usage for run in runs[1:] for _, reply in run.steps]
    totals = {
        "seconds": sum(run.seconds for run in runs[1:]),
        "steps": len(usages),
        "prompt_tokens_read": sum(usage.prompt_tokens - usage.cached_tokens for usage in usages),
        "output_tokens": sum(usage.output_tokens for usage in usages),
        "passes": sum(usage.passes for usage in usages),
    }
    figures["a_task"] = {key: round(total / len(TASKS), 2) for key, total in totals.items()}
    if Part.SCALING in parts:
        _say("Timing a class, a chat and large inputs")
        config = AutoConfig.from_pretrained(model_folder(model.language.choice.weights))
        figures["class"] = scaling.measure_class(model, runs[1:])
        figures["chat"] = scaling.measure_chat(model)
        figures["ms_a_prompt_token"] = scaling.measure_large(model)
        figures["cases"] = scaling.measure_cases()
        figures["bandwidth"] = scaling.measure_bandwidth(model, config)
    return model.language, runs


def _measure_llama(
    given: Path | None, kinds: Sequence[Part], language: Language, runs: list[Run]
) -> Iterator[tuple[str, dict[str, Any]]]:
    if not (found := given or shutil.which("llama-server")):
        _say("llama.cpp is left out. Give --llama-server; docs/speed.md says how to build one.")
        return
    _say("Writing GGUF files, unless they are cached")
    program = Path(found).resolve()
    files = gguf_files(language.choice.weights, program)
    for kind in kinds:
        if kind not in files:
            _say(f"{kind} is left out. Put llama-quantize beside llama-server.")
            continue
        _say(f"Timing llama.cpp at {kind}")
        name = "llama.cpp" if kind is Part.Q8_0 else f"llama.cpp {kind}"
        yield name, against_llama(program, files[kind], language, runs)


def _say(news: str) -> None:
    print(news, file=sys.stderr)


try:
    typer.run(main)
except ToollabError as error:
    sys.exit(f"Error: {error}")
