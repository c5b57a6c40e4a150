"""Converts a Hugging Face checkpoint to an 8-bit GGUF file, with no torch.

Only plain Llama networks with SmolLM's tokenizer are taken. A near miss would convert without an error
and then talk nonsense, so anything else is refused and pointed to llama.cpp's own converter.
"""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from stonelaw.core.errors import UsageError

# Part of a converted file's name: raise it when the output changes.
VERSION = 1
_Q8 = gguf.GGMLQuantizationType.Q8_0
_STORED_AS = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}


def check_network(config: dict[str, Any], source: str) -> None:
    rope = config.get("rope_scaling") or config.get("rope_parameters") or {}
    plain = (
        config.get("architectures") == ["LlamaForCausalLM"]
        and rope.get("rope_type", rope.get("type", "default")) == "default"
        and config.get("hidden_act", "silu") == "silu"
        and not any(config.get(key) for key in ("attention_bias", "mlp_bias", "quantization_config"))
    )
    if not plain:
        raise _unsupported(source)


def convert(folder: Path, target: Path, source: str, advance: Callable[[float], None]) -> None:
    """Write `target`, telling `advance` what share of the work is done."""
    config = read_json(folder / "config.json")
    check_network(config, source)
    writer = gguf.GGUFWriter(target, "llama")
    try:
        _describe_network(writer, config)
        _describe_tokenizer(writer, folder, config, source)
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
        files = sorted(folder.glob("*.safetensors"))
        total, done = sum(file.stat().st_size for file in files), 0
        for file in files:
            for name, weights, size in _tensors(file):
                _add_tensor(writer, names.get_name(name, try_suffixes=(".weight",)), weights, config)
                done += size
                advance(done / total)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    except UsageError:
        raise
    except (KeyError, ValueError, TypeError) as error:
        raise UsageError(f"{source} is damaged or incomplete: {type(error).__name__}: {error}") from error
    finally:
        writer.close()


def read_json(path: Path) -> dict[str, Any]:
    try:
        content = json.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot read {path}: {error}") from error
    if not isinstance(content, dict):
        raise UsageError(f"{path} does not hold a JSON object.")
    return content


def _unsupported(source: str) -> UsageError:
    return UsageError(
        f"{source} is not a SmolLM2 checkpoint, the only kind that stonelaw converts by itself. "
        "Name a GGUF build of the model, or make one with llama.cpp's convert_hf_to_gguf.py."
    )


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    heads = config["num_attention_heads"]
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config.get("num_key_value_heads", heads))
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    writer.add_rope_freq_base(float((config.get("rope_parameters") or config)["rope_theta"]))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any], source: str) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    splitters = (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", [])
    if tokenizer["model"]["type"] != "BPE" or [step["type"] for step in splitters] != ["Digits", "ByteLevel"]:
        raise _unsupported(source)
    known = {number: (text, gguf.TokenType.NORMAL) for text, number in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        known[added["id"]] = (added["content"], kind)
    tokens = [known.get(n, (f"[PAD{n}]", gguf.TokenType.UNUSED)) for n in range(config["vocab_size"])]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([text for text, _ in tokens])
    writer.add_token_types([kind for _, kind in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    template_file = folder / "chat_template.jinja"
    if template_file.exists():
        writer.add_chat_template(template_file.read_text(encoding="utf-8"))
    elif template := read_json(folder / "tokenizer_config.json").get("chat_template"):
        writer.add_chat_template(template)
    else:
        raise UsageError(f"{source} has no chat template. Use an instruction-tuned model.")


def _tensors(file: Path) -> Iterator[tuple[str, NDArray[np.float32], int]]:
    """Each tensor with its size on disk. The safetensors package cannot give numpy a bfloat16."""
    content = np.memmap(file, dtype=np.uint8, mode="r")
    header_end = 8 + int.from_bytes(content[:8].tobytes(), "little")
    header = json.loads(content[8:header_end].tobytes())
    header.pop("__metadata__", None)
    for name, entry in header.items():
        start, end = entry["data_offsets"]
        stored = np.asarray(content[header_end + start : header_end + end]).view(_STORED_AS[entry["dtype"]])
        if entry["dtype"] == "BF16":
            stored = (stored.astype(np.uint32) << 16).view(np.float32)
        yield name, stored.astype(np.float32).reshape(entry["shape"]), end - start


def _add_tensor(
    writer: gguf.GGUFWriter, name: str | None, weights: NDArray[np.float32], config: dict[str, Any]
) -> None:
    if name is None:
        raise ValueError("it holds a tensor that no Llama network has")
    if name.endswith(("attn_q.weight", "attn_k.weight")):
        # transformers rotates the two halves of each head; llama.cpp rotates neighbouring pairs.
        half = config["hidden_size"] // config["num_attention_heads"] // 2
        weights = weights.reshape(-1, 2, half, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
    if weights.ndim == 2 and weights.shape[1] % gguf.GGML_QUANT_SIZES[_Q8][0] == 0:
        writer.add_tensor(name, gguf.quantize(weights, _Q8), raw_dtype=_Q8)
    else:
        writer.add_tensor(name, weights)
