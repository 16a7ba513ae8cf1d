"""Convert a Llama-shaped checkpoint to a quantised GGUF file."""

from pathlib import Path
from typing import Any

import gguf
import numpy as np

from llmdialog.engines.models import read_json
from llmdialog.engines.weights import Tensor, merged_tensors
from llmdialog.errors import UsageError

Q8_0 = gguf.GGMLQuantizationType.Q8_0

# llama.cpp splits text by a built-in rule, chosen by name. These are the ones we can recognise.
_PRE_TOKENIZERS: dict[tuple[str, ...], str] = {("Digits", "ByteLevel"): "smollm", ("ByteLevel",): "gpt-2"}


def write_gguf(folder: Path, adapter: Path | None, out: Path) -> None:
    config = read_json(folder / "config.json")
    if config.get("model_type") != "llama":
        raise _cannot_convert(f"its architecture is {config.get('model_type')}, not llama")
    writer = gguf.GGUFWriter(out, "llama", use_temp_file=True)
    _add_shape(writer, config)
    _add_vocabulary(writer, folder, config["vocab_size"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weight in merged_tensors(folder, adapter):
        if name.endswith("rotary_emb.inv_freq"):
            continue
        if not (target := names.get_name(name, try_suffixes=(".weight", ".bias"))):
            raise _cannot_convert(f"it has an unknown tensor, {name}")
        if ".q_proj." in name or ".k_proj." in name:
            weight = _interleave_rotary_halves(weight, _head_size(config))
        if weight.ndim == 2 and weight.shape[1] % gguf.GGML_QUANT_SIZES[Q8_0][0] == 0:
            writer.add_tensor(target, gguf.quantize(weight, Q8_0), raw_dtype=Q8_0)
        else:
            writer.add_tensor(target, weight)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    if rope.get("rope_type", rope.get("type", "default")) != "default":
        raise _cannot_convert("it scales its rotary positions")
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config.get("num_key_value_heads", config["num_attention_heads"]))
    writer.add_key_length(_head_size(config))
    writer.add_value_length(_head_size(config))
    writer.add_rope_dimension_count(_head_size(config))
    writer.add_rope_freq_base(rope.get("rope_theta", config.get("rope_theta", 10_000)))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _add_vocabulary(writer: gguf.GGUFWriter, folder: Path, size: int) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    splitter = tokenizer.get("pre_tokenizer") or {}
    steps = tuple(step.get("type") for step in splitter.get("pretokenizers", [splitter]))
    if tokenizer["model"]["type"] != "BPE" or tokenizer.get("normalizer") or steps not in _PRE_TOKENIZERS:
        raise _cannot_convert("its tokeniser is of another kind")

    texts = [f"[PAD{index}]" for index in range(size)]
    kinds = [gguf.TokenType.UNUSED] * size
    for text, index in tokenizer["model"]["vocab"].items():
        texts[index], kinds[index] = text, gguf.TokenType.NORMAL
    for token in tokenizer["added_tokens"]:
        texts[token["id"]] = token["content"]
        kinds[token["id"]] = gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENIZERS[steps])
    writer.add_token_list(texts)
    writer.add_token_types(kinds)

    special = gguf.SpecialVocab(folder, load_merges=True, n_vocab=size)
    special.add_special_token.update(bos=False, eos=False)  # a prompt spells out its own
    special.add_to_gguf(writer, quiet=True)


def _head_size(config: dict[str, Any]) -> int:
    return config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]


def _interleave_rotary_halves(weight: Tensor, head_size: int) -> Tensor:
    """transformers rotates dimension i with i + half; llama.cpp rotates neighbours."""
    halves = weight.reshape(-1, 2, head_size // 2, *weight.shape[1:])
    return np.ascontiguousarray(halves.swapaxes(1, 2)).reshape(weight.shape)


def _cannot_convert(reason: str) -> UsageError:
    return UsageError(
        f"This model cannot be converted for llama.cpp: {reason}. "
        "Name a ready .gguf file, or use --engine transformers or --engine vllm."
    )
