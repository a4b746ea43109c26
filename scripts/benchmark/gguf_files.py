"""Writes the merged weights as GGUF files for llama.cpp, once."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

import gguf
from transformers import AutoConfig, AutoTokenizer

from toollab.backends.local.catalogue import Weights
from toollab.backends.local.download import base_folder
from toollab.backends.local.merging import MergedWeights
from toollab.paths import cache_folder

_Q8_0 = gguf.GGMLQuantizationType.Q8_0


def gguf_files(weights: Weights, llama_server: Path) -> dict[str, Path]:
    """Q8_0, and Q4_K_M too if llama-quantize is beside the server or on the PATH."""
    folder = cache_folder() / "gguf"
    folder.mkdir(parents=True, exist_ok=True)
    files = {kind: folder / f"{weights.digest()}-{kind}.gguf" for kind in ("Q8_0", "Q4_K_M")}
    partial = folder / "partial"
    if not files["Q8_0"].exists():
        _write_q8(weights, partial)
        partial.replace(files["Q8_0"])
    name = "llama-quantize"
    program = shutil.which(name, path=llama_server.parent) or shutil.which(name)
    if program and not files["Q4_K_M"].exists():
        command = [program, "--allow-requantize", str(files["Q8_0"]), str(partial), "Q4_K_M"]
        subprocess.run(command, check=True, capture_output=True)
        partial.replace(files["Q4_K_M"])
    return {kind: file for kind, file in files.items() if file.exists()}


def _write_q8(weights: Weights, path: Path) -> None:
    base = base_folder(weights)
    config = AutoConfig.from_pretrained(base)
    writer = gguf.GGUFWriter(path, config.model_type, use_temp_file=True)
    _add_shape(writer, config)
    _add_vocabulary(writer, base, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    merged = MergedWeights(base, weights.adapter, config)
    width = config.hidden_size // config.num_attention_heads
    for module in (key.removesuffix(".weight") for key in merged.files):
        weight, name = merged.weight(module).float(), f"{names.get_name(module)}.weight"
        if module.endswith(("q_proj", "k_proj")):
            # llama.cpp rotates neighbouring values of a head, and transformers its two halves.
            weight = weight.unflatten(0, (-1, 2, width // 2)).transpose(1, 2).flatten(0, 2)
        if weight.dim() == 1:
            writer.add_tensor(name, weight.numpy())
        else:
            writer.add_tensor(name, gguf.quantize(weight.numpy(), _Q8_0), raw_dtype=_Q8_0)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_shape(writer: gguf.GGUFWriter, config: Any) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])


def _add_vocabulary(writer: gguf.GGUFWriter, base: Path, config: Any) -> None:
    tokenizer: Any = AutoTokenizer.from_pretrained(base)
    ids, kinds = range(config.vocab_size), gguf.TokenType
    controls = tokenizer.added_tokens_decoder
    merges = json.loads(tokenizer.backend_tokenizer.to_str())["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smaug-bpe" if config.model_type == "smollm3" else "smollm")
    writer.add_token_list(tokenizer.convert_ids_to_tokens(list(ids)))
    writer.add_token_types([kinds.CONTROL if n in controls else kinds.NORMAL for n in ids])
    writer.add_token_merges([" ".join(pair) for pair in merges])
    writer.add_eos_token_id(tokenizer.eos_token_id)
