"""The reference engine: any causal model on the Hub, unquantised, one request at a time."""

import threading
import time
import warnings
from typing import Any

import torch
from peft import PeftModel
from transformers import AutoModelForCausalLM, AutoTokenizer, GenerationConfig, PreTrainedTokenizerFast
from transformers.utils import logging as transformers_logging

from llmdialog.engines.base import Completion, Engine, Request, Token
from llmdialog.engines.decoding import Decoding
from llmdialog.engines.models import model_folder, resolve_model
from llmdialog.engines.options import EngineOptions
from llmdialog.engines.protocol import check_token_ids, cut_at_stop, spelling
from llmdialog.errors import EngineError, UnsupportedSetting, UsageError

CACHED_PREFIXES = 4

# Its replacement exists only in the newest of the versions that we support.
warnings.filterwarnings("ignore", "`past_key_values` is deprecated", FutureWarning)


class TransformersEngine(Engine):
    name = "transformers"
    constrains = False

    def __init__(self, options: EngineOptions) -> None:
        options.allow_only("adapter", "context_size", "threads", engine="The transformers engine")
        model = resolve_model(options)
        if model.is_gguf:
            raise UsageError("A .gguf file runs on --engine llamacpp, not on transformers.")
        self.model = model.name
        self.adapted = model.adapter is not None
        if options.threads:
            torch.set_num_threads(options.threads)
        transformers_logging.set_verbosity_error()
        transformers_logging.disable_progress_bar()

        folder = model_folder(model.name)
        gpu = torch.cuda.is_available()
        # AutoTokenizer may replace the rules in tokenizer.json with its class's own.
        loader: Any = PreTrainedTokenizerFast if (folder / "tokenizer.json").is_file() else AutoTokenizer
        try:
            self._tokenizer = loader.from_pretrained(folder)
            network: Any = AutoModelForCausalLM.from_pretrained(
                folder, dtype="auto" if gpu else torch.float32
            )
            if model.adapter:
                network = PeftModel.from_pretrained(network, model.adapter).merge_and_unload()
        except (OSError, ValueError, RuntimeError) as error:
            raise EngineError(f"transformers could not load {model.name}: {error}") from error
        self._network = network.to("cuda" if gpu else "cpu").eval()
        # A model's own sampling defaults would fill in whatever we leave unset.
        end = network.generation_config.eos_token_id
        end = self._tokenizer.eos_token_id if end is None else end
        network.generation_config = GenerationConfig(
            eos_token_id=end, pad_token_id=self._tokenizer.eos_token_id
        )
        self._ends = end if isinstance(end, list) else [end]
        self._context_size = options.context_size or getattr(network.config, "max_position_embeddings", 2048)
        self._timeout = options.timeout
        self._prefixes: dict[str, tuple[list[int], Any]] = {}
        self._lock = threading.Lock()

    def complete(self, request: Request) -> Completion:
        self.check(request.decoding)
        started = time.perf_counter()
        with self._lock:
            if self._network is None:
                raise EngineError("The engine is closed.")
            prompt = self._encode(request)
            if not 0 < len(prompt) < self._context_size:
                raise EngineError(
                    f"The prompt has {len(prompt)} tokens; the context holds {self._context_size}."
                )
            beams = request.decoding.beam_size > 1
            cache, cached = (None, 0) if beams else self._reuse(request.cache_key, prompt)
            steps = [time.perf_counter()]  # then the time at which each token's logits were ready
            output = self._generate(request, prompt, cache, started + self._timeout - steps[0], steps)
            if not beams:
                self._prefixes[request.cache_key] = (
                    output.sequences[0, :-1].tolist(),
                    output.past_key_values,
                )
                if len(self._prefixes) > CACHED_PREFIXES:
                    del self._prefixes[next(iter(self._prefixes))]
            if (seconds := time.perf_counter() - started) > self._timeout:
                raise EngineError(f"The model did not finish within {self._timeout:g} seconds.")

            ids = output.sequences[0, len(prompt) :].tolist()
            text, stopped = cut_at_stop(self._decode(ids), request.stop)
            return Completion(
                text=text,
                truncated=not stopped and ids[-1] not in self._ends,
                tokens=spelling(text, self._tokens(ids, output)) if request.logprobs else (),
                prompt_tokens=len(prompt),
                cached_tokens=cached,
                completion_tokens=len(ids),
                seconds=seconds,
                prefill_seconds=steps[1] - steps[0],
                decode_seconds=steps[-1] - steps[1],
            )

    def check(self, decoding: Decoding) -> None:
        if decoding.beam_size > 1:
            # In beam search these would act on log-probabilities, and mean something else.
            for name in decoding.changed().keys() - {"beam_size", "seed"}:
                raise UnsupportedSetting(name, "it does not combine with beam search")
        check_token_ids(decoding, len(self._tokenizer))

    def healthy(self) -> bool:
        return self._network is not None

    def close(self) -> None:
        with self._lock:
            self._network = None
            self._prefixes.clear()

    def _encode(self, request: Request) -> list[int]:
        text = request.prompt
        if not isinstance(text, str):
            if not self._tokenizer.chat_template:
                raise UsageError(f"{self.model} has no chat template. Choose an instruction-tuned model.")
            text = self._tokenizer.apply_chat_template(
                text, tokenize=False, add_generation_prompt=True, enable_thinking=False
            )
        return self._tokenizer.encode(text, add_special_tokens=False)

    def _decode(self, ids: list[int]) -> str:
        return self._tokenizer.decode(ids, skip_special_tokens=True, clean_up_tokenization_spaces=False)

    def _reuse(self, key: str, prompt: list[int]) -> tuple[Any, int]:
        seen, cache = self._prefixes.pop(key, ([], None))
        shared = 0
        while shared < min(len(seen), len(prompt) - 1) and seen[shared] == prompt[shared]:
            shared += 1
        if not shared or any(getattr(cache, "is_sliding", [True])):  # a sliding window cannot rewind
            return None, 0
        if shared < len(seen):
            cache.crop(shared - len(seen))
        return cache, shared

    def _generate(
        self, request: Request, prompt: list[int], cache: Any, seconds: float, steps: list[float]
    ) -> Any:
        decoding = request.decoding
        sampling: dict[str, Any] = {}
        if decoding.temperature > 0:
            sampling = decoding.model_dump(include={"temperature", "top_k", "top_p", "min_p"})
            sampling["do_sample"] = True

        def adjust(ids: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
            """transformers has no presence or frequency penalty. These follow vLLM's definition."""
            steps.append(time.perf_counter())
            counts = torch.zeros_like(logits)
            written = ids[:, len(prompt) :]
            counts.scatter_add_(1, written, torch.ones_like(written, dtype=logits.dtype))
            return logits - decoding.frequency_penalty * counts - decoding.presence_penalty * (counts > 0)

        def stopped(ids: torch.Tensor, *_: object, **__: object) -> torch.Tensor:
            texts = (self._decode(row) for row in ids[:, len(prompt) :].tolist())
            return torch.tensor([cut_at_stop(text, request.stop)[1] for text in texts], device=ids.device)

        inputs = torch.tensor([prompt], device=self._network.device)
        with torch.random.fork_rng(enabled=decoding.seed is not None):
            if decoding.seed is not None:
                torch.manual_seed(decoding.seed)
            return self._network.generate(
                inputs,
                attention_mask=torch.ones_like(inputs),
                past_key_values=cache,
                max_new_tokens=min(request.max_tokens, self._context_size - len(prompt)),
                max_time=seconds,
                num_beams=decoding.beam_size,
                repetition_penalty=decoding.repetition_penalty,
                sequence_bias={(token,): bias for token, bias in decoding.logit_bias.items()} or None,
                logits_processor=[adjust],
                stopping_criteria=[stopped] if request.stop else None,
                output_logits=request.logprobs,
                return_dict_in_generate=True,
                **sampling,
            )

    def _tokens(self, ids: list[int], output: Any) -> list[Token]:
        rows = output.beam_indices[0].tolist() if "beam_indices" in output else [0] * len(ids)
        return [
            Token(self._decode([token]), logits[row].log_softmax(-1)[token].item())
            for token, row, logits in zip(ids, rows, output.logits, strict=False)
        ]
