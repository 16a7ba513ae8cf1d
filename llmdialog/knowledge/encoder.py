"""Sentence embeddings from MiniLM on ONNX Runtime."""

from functools import cache, lru_cache

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from llmdialog.errors import EngineError

MODEL = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
MAX_TOKENS = 192

Vector = NDArray[np.float32]


@lru_cache(64)  # a turn may look for the same message in the FAQ and in the small talk
def embed(text: str) -> Vector:
    """A unit vector. Texts go singly, since quantised activations make a batch's members interact."""
    ids = np.array([_tokenizer().encode(text).ids], dtype=np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    mean = _session().run(None, inputs)[0][0].mean(axis=0)
    return mean / np.linalg.norm(mean)


def is_common_word(word: str) -> bool:
    return _tokenizer().token_to_id(word) is not None


@cache
def _tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(_model_file("tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer


@cache
def _session() -> onnxruntime.InferenceSession:
    # The language model needs the cores, and idle ONNX Runtime threads would spin on them.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(_model_file(WEIGHTS), options, providers=["CPUExecutionProvider"])


def _model_file(file: str) -> str:
    """The network is used only if the file is not here yet."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(MODEL, file)
        return cached if isinstance(cached, str) else hf_hub_download(MODEL, file)
    except Exception as error:  # the Hub client lets its HTTP libraries' own errors through
        cause = str(error).strip().partition("\n")[0]
        raise EngineError(
            f"The model {MODEL} is not on this machine and could not be downloaded: {cause}"
        ) from error
