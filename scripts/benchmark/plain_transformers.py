"""transformers' own `generate` under an outlines grammar, as a peer."""

from typing import Any

import torch
import torch._dynamo
from transformers import AutoConfig, AutoModelForCausalLM, LogitsProcessorList

from benchmark.replay import compare, replay
from benchmark.tasks import Run
from toollab.backends.local.download import base_folder
from toollab.backends.local.kernels import quickest_float
from toollab.backends.local.merging import MergedWeights
from toollab.backends.local.model import Language
from toollab.backends.local.sizes import parameter_count, require_memory
from toollab.types import Request


def against_transformers(language: Language, runs: list[Run]) -> dict[str, Any]:
    """The first run warms it up. It is slow, so it gets only the first task of each group."""
    weights = language.choice.weights
    base = base_folder(weights)
    size = parameter_count(AutoConfig.from_pretrained(base))
    require_memory("the model in float", size * quickest_float().itemsize)
    torch._dynamo.config.suppress_errors = True  # outlines' mask then works with no C++ compiler
    model: Any = AutoModelForCausalLM.from_pretrained(base, dtype=quickest_float())
    merged = MergedWeights(base, weights.adapter, model.config)
    for name, weight in model.named_parameters():
        weight.data = merged.weight(name.removesuffix(".weight")).to(weight.dtype, copy=True)

    def write(request: Request, tokens: int) -> tuple[str, int]:
        prompt, grammars = torch.tensor([language.prompt(request)]), language.grammars
        grammar = grammars.backend.get_cfg_logits_processor(grammars.lark(request))
        output = model.generate(
            prompt,
            attention_mask=torch.ones_like(prompt),
            logits_processor=LogitsProcessorList([grammar]),
            max_new_tokens=tokens,
            do_sample=False,
            use_cache=True,
        )[0, prompt.shape[1] :]
        return language.tokenizer.tokenizer.decode(output, skip_special_tokens=True), len(output)

    warm_up, *timed = runs
    write(warm_up.steps[0][0], 4)
    firsts = {run.task.group: run for run in reversed(timed)}
    return compare([replay(write, run) for run in firsts.values()]) | {"type": str(model.dtype)}
