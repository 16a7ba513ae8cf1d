"""Train a LoRA adapter on packs, in a way that can be stopped and resumed."""

import ctypes
import hashlib
import itertools
import json
import logging
import platform
import random
import signal
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, astuple, dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from transformers import AutoModelForCausalLM, PreTrainedTokenizerFast

from llmdialog.errors import UsageError
from llmdialog.tuning.pack import Pack
from llmdialog.tuning.packed_llama import FUSED, PackedLlama, TokenPack

log = logging.getLogger(__name__)

CONFIG = "adapter_config.json"
WEIGHTS = "adapter_model.safetensors"
STATE = "checkpoint/state.pt"


@dataclass(frozen=True, kw_only=True)
class TrainOptions:
    base_model: str = "HuggingFaceTB/SmolLM2-360M-Instruct"
    start_from: Path | None = None  # an adapter to begin with, unless the output has a checkpoint
    rank: int = 16
    alpha: float = 32
    learning_rate: float = 5e-4
    warmup: float = 0.03  # the share of the run over which the rate rises from zero
    decay: float = 0.3  # the share at its end over which the rate falls to zero
    packs_per_step: int = 2
    max_pack_tokens: int = 3072  # longer packs are split, to bound memory
    epochs: int | None = None  # by default one, or as many as fit in `minutes`
    minutes: float | None = None  # counts only the time spent in training steps
    seed: int = 0
    checkpoint_minutes: float = 10
    log_seconds: float = 60
    bfloat16: bool | None = None  # by default, wherever the hardware has it

    def __post_init__(self) -> None:
        for name in ("rank", "learning_rate", "packs_per_step", "max_pack_tokens", "epochs", "minutes"):
            if (value := getattr(self, name)) is not None and value <= 0:
                raise UsageError(f"{name} must be above zero, not {value}")


@dataclass
class Progress:
    """How far training has come through one list of packs."""

    data: str  # a digest of the packs and their order
    step: int = 0
    turns: int = 0
    seconds: float = 0


@dataclass(frozen=True)
class _Tally:
    loss: float = 0
    answer_tokens: int = 0
    right: int = 0
    turns: int = 0
    tokens: int = 0

    def __add__(self, other: "_Tally") -> "_Tally":
        return _Tally(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __str__(self) -> str:
        return f"loss {self.loss / self.answer_tokens:.4f}, {self.right / self.turns:.1%} of turns right"


def train(
    packs: Sequence[Pack], out: Path, options: TrainOptions, validation: Sequence[Pack] = ()
) -> Progress:
    """Train an adapter in `out`, going on from the checkpoint there if there is one.

    The same packs resume where they stopped. Other packs (or another seed or step size) keep the weights
    and the optimiser's state, and start the schedule afresh. SIGTERM and Ctrl-C take effect once the
    current step is finished and saved.
    """
    tokenizer = PreTrainedTokenizerFast.from_pretrained(options.base_model)
    data, held_out = (tokenize(part, tokenizer, options.max_pack_tokens) for part in (packs, validation))
    if not data:
        raise UsageError("there are no turns to train on")
    model = _load_model(options)
    optimizer = torch.optim.AdamW(model.lora.values(), betas=(0.9, 0.99), weight_decay=0, fused=True)
    digest = hashlib.sha256(repr((data, options.seed, options.packs_per_step)).encode()).hexdigest()
    progress = _restore(out, model, optimizer, options) or Progress(digest)
    if progress.data != digest:
        log.info("new data: keeping the weights and optimiser, restarting the schedule")
        progress = Progress(digest)

    epochs = options.epochs or (float("inf") if options.minutes else 1)
    steps = epochs * -(-len(data) // options.packs_per_step)
    budget = 60 * (options.minutes or float("inf"))

    def done(ahead: float = 0) -> float:
        pace = progress.seconds / progress.step if progress.step else 1
        return max((progress.step + ahead) / steps, (progress.seconds + ahead * pace) / budget)

    batches = itertools.islice(_batches(data, options), progress.step, None)
    tally, logged, saved = _Tally(), progress.seconds, progress.seconds
    with _deferred_signals() as signals, _workers(model, options.packs_per_step) as workers:
        while done() < 1 and not signals:
            began = time.perf_counter()
            optimizer.param_groups[0]["lr"] = _learning_rate(done(ahead=0.5), options)
            result = _step(model, optimizer, next(batches), workers)
            tally += result
            progress.step += 1
            progress.turns += result.turns
            progress.seconds += time.perf_counter() - began
            last = done() >= 1 or bool(signals)
            if last or progress.seconds - logged >= options.log_seconds:
                speed = tally.tokens / (progress.seconds - logged)
                left = max(0, progress.seconds / done() - progress.seconds) / 60
                line = "step %d, %d turns, %.0f tokens/s, %s, %.1f min left"
                log.info(line, progress.step, progress.turns, speed, tally, left)
                tally, logged = _Tally(), progress.seconds
            if last or progress.seconds - saved >= 60 * options.checkpoint_minutes:
                _save(out, model, optimizer, progress, options)
                saved = progress.seconds
                if held_out and not signals:
                    log.info("step %d, validation: %s", progress.step, _validate(model, held_out, workers))
        if progress.seconds > saved:  # a signal came between two steps
            _save(out, model, optimizer, progress, options)
    return progress


def tokenize(packs: Sequence[Pack], tokenizer: Any, max_tokens: int) -> list[TokenPack]:
    """Tokenise each piece by itself, and split the packs that are too long into even parts."""
    result = []
    for pack in packs:
        texts = [pack.prefix, *itertools.chain(*pack.turns)]
        prefix, *pieces = tokenizer(texts, add_special_tokens=False)["input_ids"]
        answers = [answer + [tokenizer.eos_token_id] for answer in pieces[1::2]]
        turns = list(zip(pieces[::2], answers, strict=True))
        if not prefix and not all(pieces[::2]):
            raise UsageError("a turn needs a prefix or a prompt before its answer")
        for count in range(1, len(turns) + 1):
            parts = [TokenPack(prefix, turns[i::count]) for i in range(count)]
            if count == len(turns) or max(map(len, parts)) <= max_tokens:
                result += parts
                break
    return result


def _batches(data: list[TokenPack], options: TrainOptions) -> Iterator[list[TokenPack]]:
    """Shuffled steps without end. A step's packs are alike in length, so that no worker waits for another."""
    rng, size = random.Random(options.seed), options.packs_per_step
    while True:
        order = rng.sample(data, len(data))
        for start in range(0, len(order), 128 * size):
            window = sorted(order[start : start + 128 * size], key=len)
            batches = [window[i : i + size] for i in range(0, len(window), size)]
            yield from rng.sample(batches, len(batches))


def _learning_rate(done: float, options: TrainOptions) -> float:
    rising = done / options.warmup if options.warmup else 1
    falling = (1 - done) / options.decay if options.decay else 1
    return options.learning_rate * max(0, min(1, rising, falling))


def _score(model: PackedLlama, pack: TokenPack) -> tuple[Tensor, _Tally]:
    loss, right = model.score(pack)
    answer_tokens = sum(len(answer) for _, answer in pack.turns)
    return loss, _Tally(loss.item(), answer_tokens, right, len(pack.turns), len(pack))


def _step(model: PackedLlama, optimizer: Any, batch: list[TokenPack], workers: Executor) -> _Tally:
    parameters = list(model.lora.values())

    def gradients(pack: TokenPack) -> tuple[tuple[Tensor, ...], _Tally]:
        loss, tally = _score(model, pack)
        return torch.autograd.grad(loss, parameters), tally

    def update() -> None:
        for parameter, *parts in zip(parameters, *grads, strict=True):
            parameter.grad = torch.stack(parts).sum(0).div_(total.answer_tokens)
        torch.nn.utils.clip_grad_norm_(parameters, 1.0, error_if_nonfinite=True)
        optimizer.step()

    grads, tallies = zip(*workers.map(gradients, batch), strict=True)
    total = sum(tallies, _Tally())
    workers.submit(update).result()  # there, these many small operations do not wait for a busy core
    return total


def _validate(model: PackedLlama, packs: list[TokenPack], workers: Executor) -> _Tally:
    return sum(workers.map(torch.no_grad()(lambda pack: _score(model, pack)[1]), packs), _Tally())


def _load_model(options: TrainOptions) -> PackedLlama:
    cuda = torch.cuda.is_available()
    bfloat16 = options.bfloat16
    if bfloat16 is None:  # emulated bfloat16 is slower than float32
        bfloat16 = torch.cuda.is_bf16_supported(False) if cuda else torch.cpu._is_avx512_bf16_supported()
    dtype = torch.bfloat16 if bfloat16 else torch.float32
    base: Any = AutoModelForCausalLM.from_pretrained(options.base_model, dtype=dtype)
    base.to("cuda" if cuda else "cpu")
    return PackedLlama(base, rank=options.rank, alpha=options.alpha, seed=options.seed)


@contextmanager
def _workers(model: PackedLlama, packs_per_step: int) -> Iterator[Executor]:
    """Threads that take a pack each. Cores that share every operation wait for each other far more."""
    if platform.libc_ver()[0] == "glibc":
        # Keep freed memory: otherwise every large tensor is mapped and paged in anew.
        trim_threshold, mmap_max, arena_max = -1, -4, -8
        for setting, value in ((trim_threshold, -1), (mmap_max, 0), (arena_max, 1)):
            ctypes.CDLL(None).mallopt(setting, value)
    cores = torch.get_num_threads()
    count = 1 if model.head.is_cuda else min(cores, packs_per_step)
    try:
        with ThreadPoolExecutor(count, initializer=torch.set_num_threads, initargs=(cores // count,)) as pool:
            yield pool
    finally:
        torch.set_num_threads(cores)


@contextmanager
def _deferred_signals() -> Iterator[list[int]]:
    """Collect SIGINT and SIGTERM, and deliver the first of them on the way out."""
    received: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {n: signal.signal(n, lambda number, _: received.append(number)) for n in numbers}
    try:
        yield received
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    if received:
        signal.raise_signal(received[0])


def _restore(out: Path, model: PackedLlama, optimizer: Any, options: TrainOptions) -> Progress | None:
    """Load the checkpoint in `out`, else the adapter to start from, else the bare adapter in `out`."""
    source = out if (out / STATE).exists() else options.start_from or out
    if not (source / WEIGHTS).exists() and not (source / STATE).exists():
        if options.start_from:
            raise UsageError(f"{source} holds no adapter")
        return None
    config = json.loads((source / CONFIG).read_text())
    if (config["r"], config["lora_alpha"]) != (options.rank, options.alpha):
        raise UsageError(f"{source} has rank {config['r']} and alpha {config['lora_alpha']}: use the same")
    state = torch.load(source / STATE, map_location="cpu") if (source / STATE).exists() else None
    weights = state["weights"] if state else load_file(source / WEIGHTS)
    if {name: w.shape for name, w in weights.items()} != {name: w.shape for name, w in model.lora.items()}:
        raise UsageError(f"the adapter in {source} does not fit the linear layers of {options.base_model}")
    for name, parameter in model.lora.items():
        parameter.detach().copy_(weights[name])
    if state:
        optimizer.load_state_dict(state["optimizer"])
    log.info("going on from the %s in %s", "checkpoint" if state else "adapter", source)
    return Progress(**state["progress"]) if state and source == out else None


def _save(out: Path, model: PackedLlama, optimizer: Any, progress: Progress, options: TrainOptions) -> None:
    config = {
        "peft_type": "LORA",
        "task_type": "CAUSAL_LM",
        "base_model_name_or_path": options.base_model,
        "r": options.rank,
        "lora_alpha": options.alpha,
        "target_modules": [name.split(".")[1] for names in FUSED.values() for name in names],
        "bias": "none",
    }
    weights = {name: parameter.detach().cpu() for name, parameter in model.lora.items()}
    with _replacing(out / CONFIG) as path:
        path.write_text(json.dumps(config, indent=2) + "\n")
    with _replacing(out / WEIGHTS) as path:
        save_file({name: weight.bfloat16() for name, weight in weights.items()}, path, {"format": "pt"})
    # The state has its own float32 weights, so it is whole even if a crash falls between the two files.
    with _replacing(out / STATE) as path:
        torch.save(
            {"weights": weights, "optimizer": optimizer.state_dict(), "progress": asdict(progress)}, path
        )


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """A temporary path that takes the place of `path` once it is written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_suffix(".tmp")
    yield temporary
    temporary.replace(path)
