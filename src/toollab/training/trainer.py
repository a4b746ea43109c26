"""Trains a LoRA adapter with peft, one pack of episodes a step."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model, get_peft_model_state_dict
from peft import set_peft_model_state_dict as set_adapter_state
from peft.helpers import disable_input_dtype_casting as keep_input_type
from safetensors.torch import save
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from toollab.backends.local.adapter import ADAPTER_NOTE, ADAPTER_WEIGHTS, AdapterNote
from toollab.backends.local.catalogue import Weights
from toollab.backends.local.download import base_folder
from toollab.backends.local.kernels import quickest_float
from toollab.backends.local.network import is_llama_like
from toollab.backends.local.sizes import parameter_count, require_memory
from toollab.backends.local.tokens import ChatMLTokenizer
from toollab.errors import ToollabError
from toollab.training.episodes import Episode
from toollab.training.frozen import freeze_in_int8
from toollab.training.packs import PACK_TOKENS, Pack, to_packs

CHECKPOINT = "checkpoint.pt"
_CHECKPOINT_STEPS = 10
_BYTES_A_PARAMETER = 3.5  # int8 weights, their transposes, and a step's activations
_RANK = 16
_ADAPTED_SHARE = 0.6  # of the blocks, from the top: the lower ones then need no backward pass
_USUAL_TARGETS = 250  # a fixed divisor, so that a token in a small pack does not weigh more


@dataclass(frozen=True)
class Recipe:
    start: Weights  # with an adapter, training goes on from it
    rate: float = 4e-4
    epochs: int = 1
    seed: int = 0


class Trainer:
    """Writes an adapter into `folder`, and resumes from the checkpoint that it finds there."""

    def __init__(self, recipe: Recipe, episodes: list[Episode], folder: Path) -> None:
        self.recipe, self.folder = recipe, folder
        base = base_folder(recipe.start)
        tokenizer = AutoTokenizer.from_pretrained(base)
        _check_base(recipe.start.base, AutoConfig.from_pretrained(base), tokenizer)
        self.packs = _schedule(episodes, tokenizer, recipe)
        job = (recipe.start.digest(), recipe.rate, self.packs)
        self.job = hashlib.sha256(repr(job).encode()).hexdigest()
        checkpoint = self._read_checkpoint()
        torch.manual_seed(recipe.seed)
        self.model = _with_adapter(base, recipe.start.adapter)
        self.learning = [weight for weight in self.model.parameters() if weight.requires_grad]
        self.optimizer = torch.optim.AdamW(self.learning, betas=(0.9, 0.99), weight_decay=0.0)
        self.losses: list[float] = []  # one a step, so their count is the progress
        if checkpoint:
            set_adapter_state(self.model, checkpoint["adapter"])
            self.optimizer.load_state_dict(checkpoint["optimizer"])
            self.losses = checkpoint["losses"]

    def steps(self) -> Iterator[float]:
        """Train to the end, yielding each step's loss per learnt token."""
        for step in range(len(self.losses), len(self.packs)):
            self.losses.append(self._step(self.packs[step], self._rate(step)))
            if len(self.losses) % _CHECKPOINT_STEPS == 0 or len(self.losses) == len(self.packs):
                self._save()
            yield self.losses[-1]

    def _rate(self, step: int) -> float:
        """Rises briefly, holds, and falls to nothing over the last 40% of the steps."""
        total = len(self.packs)
        return self.recipe.rate * min(
            (step + 1) / min(10, total), 1, (total - step) / (0.4 * total)
        )

    def _step(self, pack: Pack, rate: float) -> float:
        scores, targets = self._predict(pack)
        loss = torch.nn.functional.cross_entropy(scores.float(), targets, reduction="sum")
        (loss / _USUAL_TARGETS).backward()
        torch.nn.utils.clip_grad_norm_(self.learning, 1.0)
        self.optimizer.param_groups[0]["lr"] = rate
        self.optimizer.step()
        self.optimizer.zero_grad()
        return loss.item() / len(targets)

    def _predict(self, pack: Pack) -> tuple[torch.Tensor, torch.Tensor]:
        """The scores for each learnt token, and those tokens."""
        model = self.model
        tokens, positions, learnt, visible = (t.to(model.device) for t in pack.tensors())
        places = learnt.nonzero()[:, 0]
        # On a CPU plain attention is the quicker, but its memory grows with the length squared.
        model.set_attn_implementation("eager" if len(pack) <= PACK_TOKENS else "sdpa")
        is_half = model.dtype == torch.bfloat16
        with torch.autocast(model.device.type, torch.bfloat16, is_half), keep_input_type(model):
            scores = model(
                input_ids=tokens[None],
                position_ids=positions[None],
                attention_mask=visible[None, None].to(model.dtype).log(),
                logits_to_keep=places - 1,
                use_cache=False,
            ).logits[0]
        return scores, tokens[places]

    def _read_checkpoint(self) -> dict[str, Any] | None:
        path = self.folder / CHECKPOINT
        checkpoint = torch.load(path, map_location="cpu") if path.is_file() else None
        is_ours = checkpoint is not None and checkpoint["job"] == self.job
        if not is_ours and (checkpoint or (self.folder / ADAPTER_WEIGHTS).exists()):
            raise ToollabError(
                f"{self.folder} holds an adapter from other episodes or settings. Choose another "
                f"folder; to train on from this one, add --model local:{self.folder}."
            )
        return checkpoint

    def _save(self) -> None:
        """Each file is always whole, so a kill loses only the steps since the last save."""
        self.folder.mkdir(parents=True, exist_ok=True)
        adapter = get_peft_model_state_dict(self.model, save_embedding_layers=False)
        partial = self.folder / "partial"
        state = {"adapter": adapter, "optimizer": self.optimizer.state_dict()}
        torch.save({"job": self.job, "losses": self.losses, **state}, partial)
        partial.replace(self.folder / CHECKPOINT)
        partial.write_bytes(save({name: weight.bfloat16() for name, weight in adapter.items()}))
        partial.replace(self.folder / ADAPTER_WEIGHTS)
        start = self.recipe.start
        config = self.model.peft_config["default"]
        config.base_model_name_or_path, config.revision = start.base, start.revision
        config.save_pretrained(str(self.folder))
        note = AdapterNote(base=start.base, revision=start.revision)
        (self.folder / ADAPTER_NOTE).write_text(note.model_dump_json(indent=2) + "\n", "utf-8")


def _check_base(name: str, config: Any, tokenizer: Any) -> None:
    if not is_llama_like(config) or "<|im_start|>" not in tokenizer.get_added_vocab():
        raise ToollabError(
            f"{name} cannot be trained: it must be Llama-like and speak ChatML. Use a SmolLM model."
        )
    if not torch.cuda.is_available():
        require_memory(f"training {name}", _BYTES_A_PARAMETER * parameter_count(config))


def _schedule(episodes: list[Episode], tokenizer: Any, recipe: Recipe) -> list[Pack]:
    packs = list(to_packs(episodes, ChatMLTokenizer(tokenizer)))
    random = Random(recipe.seed)
    return [pack for _ in range(recipe.epochs) for pack in random.sample(packs, len(packs))]


def _with_adapter(base: Path, adapter: Path | None) -> Any:
    model: Any = AutoModelForCausalLM.from_pretrained(base, dtype=torch.bfloat16)
    model.requires_grad_(False)
    blocks = model.config.num_hidden_layers
    first_adapted = blocks - round(blocks * _ADAPTED_SHARE)
    if torch.cuda.is_available():
        model.cuda()
    else:
        freeze_in_int8(model, first_adapted)
        model.model.embed_tokens.to(quickest_float())  # activations take their type from it
    if adapter:
        return PeftModel.from_pretrained(model, adapter, is_trainable=True)
    config = LoraConfig(
        r=_RANK,
        lora_alpha=2 * _RANK,
        target_modules=[f"{name}_proj" for name in ("q", "k", "v", "o", "gate", "up", "down")],
        layers_to_transform=list(range(first_adapted, blocks)),
    )
    return get_peft_model(model, config)
