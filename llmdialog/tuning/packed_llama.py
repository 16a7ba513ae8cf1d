"""A Llama forward pass over one pack, with LoRA on every linear layer.

It exists for speed on a CPU, where transformers spends much of its time on attention scores
that a pack's mask throws away. Only the LoRA matrices get gradients.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F

from llmdialog.errors import UsageError

# Projections that read the same input run as one matrix product.
FUSED = {
    "qkv": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "out": ("self_attn.o_proj",),
    "gate_up": ("mlp.gate_proj", "mlp.up_proj"),
    "down": ("mlp.down_proj",),
}
# Queries attended at once: few enough that their scores stay in cache and few are masked.
BLOCK = 64
# oneDNN compiles a kernel for each new shape, so lengths are rounded to multiples of this.
ALIGN = 16


@dataclass(frozen=True)
class TokenPack:
    """A pack as token ids. Each answer includes its end token."""

    prefix: list[int]
    turns: list[tuple[list[int], list[int]]]

    def __len__(self) -> int:
        # An end token is predicted but never read.
        return len(self.prefix) + sum(len(prompt) + len(answer) - 1 for prompt, answer in self.turns)


@dataclass(frozen=True)
class _Block:
    """Consecutive queries, the keys that any of them can see, and the mask between the two."""

    queries: slice
    shared: slice
    own: slice
    mask: Tensor

    def keys(self, x: Tensor) -> Tensor:
        return torch.cat((x[:, self.shared], x[:, self.own]), 1)


def _blocks(starts: list[int], prefix: int, group: int, like: Tensor) -> list[_Block]:
    """Plan attention, given where each token's turn starts and the query heads per key head."""
    index = torch.arange(len(starts), device=like.device)
    start = torch.tensor(starts, device=like.device)
    blocks = []
    for first in range(0, len(starts), BLOCK):
        rows = slice(first, min(first + BLOCK, len(starts)))
        own = slice(starts[first] // ALIGN * ALIGN, rows.stop)
        shared = slice(0, min(prefix + -prefix % ALIGN, own.start))
        keys = torch.cat((index[shared], index[own]))
        visible = (keys <= index[rows, None]) & ((keys < prefix) | (keys >= start[rows, None]))
        mask = torch.where(visible, 0.0, -math.inf).to(like.dtype).repeat_interleave(group, 0)
        blocks.append(_Block(slice(rows.start * group, rows.stop * group), shared, own, mask))
    return blocks


class _Attention(torch.autograd.Function):
    """Rotary embedding and grouped-query attention, block by block."""

    @staticmethod
    def forward(ctx: Any, qkv: Tensor, cos: Tensor, sin: Tensor, blocks: list[_Block]) -> Tensor:
        # qkv is [token, key head, its queries + key + value, width].
        tokens, heads, _, width = qkv.shape
        qkv = qkv.transpose(0, 1)
        qk = (qkv[:, :, :-1] * cos).addcmul_(qkv[:, :, :-1].roll(width // 2, -1), sin)
        q = qk[:, :, :-1].reshape(heads, -1, width) * width**-0.5
        k, v = qk[:, :, -1].contiguous(), qkv[:, :, -1].contiguous()
        weights = [torch.bmm(q[:, b.queries], b.keys(k).mT).add_(b.mask).softmax(-1) for b in blocks]
        out = torch.cat([torch.bmm(w, b.keys(v)) for b, w in zip(blocks, weights, strict=True)], 1)
        ctx.save_for_backward(q, k, v, cos, sin, *weights)
        ctx.blocks = blocks
        return out.view(heads, tokens, -1).transpose(0, 1).reshape(tokens, -1)

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        q, k, v, cos, sin, *weights = ctx.saved_tensors
        heads, tokens, width = k.shape
        grad = grad.view(tokens, heads, -1).transpose(0, 1).reshape(q.shape).contiguous()
        dq = torch.empty_like(q)
        # The prefix gathers a term from every block, too many to add up in bfloat16.
        dk, dv = torch.zeros(2, *k.shape, device=k.device)
        for b, w in zip(ctx.blocks, weights, strict=True):
            g = grad[:, b.queries]
            scores = torch.ops.aten._softmax_backward_data(torch.bmm(g, b.keys(v).mT), w, -1, w.dtype)
            dq[:, b.queries] = torch.bmm(scores, b.keys(k))
            for total, part in ((dk, torch.bmm(scores.mT, q[:, b.queries])), (dv, torch.bmm(w.mT, g))):
                total[:, b.shared].add_(part[:, : b.shared.stop])
                total[:, b.own].add_(part[:, b.shared.stop :])
        dqk = torch.cat((dq.mul_(width**-0.5).view(heads, tokens, -1, width), dk.to(q)[:, :, None]), 2)
        dqk = (dqk * cos).addcmul_(dqk.roll(width // 2, -1), sin, value=-1)
        return torch.cat((dqk.transpose(0, 1), dv.to(q).transpose(0, 1)[:, :, None]), 2), None, None, None


class _Frozen:
    """A frozen matrix W, and the two products with it that training needs."""

    def __init__(self, weight: Tensor) -> None:
        self.weight = weight

    def forward(self, x: Tensor) -> Tensor:
        return x @ self.weight.T

    def backward(self, grad: Tensor) -> Tensor:
        return grad @ self.weight


class _Prepacked(_Frozen):
    """W in oneDNN's own layouts: bfloat16 forwards, and int8, which is twice as fast, backwards.

    On SmolLM2-360M that leaves the LoRA gradient at a cosine of 0.998 to the bfloat16 one. Activations
    have outliers that gradients lack: int8 in just the gate and up projections forwards brings it to 0.91.
    """

    def __init__(self, weight: Tensor) -> None:
        super().__init__(torch.ops.mkldnn._reorder_linear_weight(weight, 2048))
        columns = weight.T.contiguous().float()
        scales = columns.abs().amax(1).clamp_min(1e-20) / 127
        levels = columns.div_(scales[:, None]).round_().to(torch.int8)
        packed = torch.ops.onednn.qlinear_prepack(levels, [2048, len(weight)])
        self.int8 = packed, scales, torch.zeros(len(scales), dtype=torch.long)

    def forward(self, x: Tensor) -> Tensor:
        return torch.ops.mkldnn._linear_pointwise(x, self.weight, None, "none", [], "")

    def backward(self, grad: Tensor) -> Tensor:
        levels, scales = torch.empty(grad.shape, dtype=torch.uint8), []
        rows = max(1, 2**17 // grad.shape[1])  # so many at a time stay in cache
        for part, out in zip(grad.split(rows), levels.split(rows), strict=True):
            # Without its sign bit a float orders as an integer does, and that maximum is cheaper.
            largest = (part.view(torch.int16) & 0x7FFF).amax(1, keepdim=True).view(torch.bfloat16)
            scales.append(largest.clamp_min_(1e-20).div_(126))
            out.copy_(part.float().mul_(1 / scales[-1].float()).add_(128.5).int())
        product = torch.ops.onednn.qlinear_pointwise(
            levels, 1.0, 128, *self.int8, None, 1.0, 0, torch.bfloat16, "none", [], ""
        )
        return product.mul_(torch.cat(scales))


class _LoraLinear(torch.autograd.Function):
    """x Wᵀ + x Aᵀ Bᵀ, accumulated in place. Merging BA into a bfloat16 W would round it away."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: _Frozen, a: Tensor, b: Tensor) -> Tensor:
        low = x @ a.T
        ctx.save_for_backward(x, a, b, low)
        ctx.weight = weight
        return weight.forward(x).addmm_(low, b.T)

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        x, a, b, low = ctx.saved_tensors
        dlow = grad @ b
        dx = ctx.weight.backward(grad).addmm_(dlow, a) if ctx.needs_input_grad[0] else None
        return dx, None, dlow.T @ x, (low.T @ grad).T


class _RmsNorm(torch.autograd.Function):
    """RMS norm in a third of the passes over memory that autograd takes."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, eps: float) -> Tensor:
        wide = x.to(torch.float32, copy=True)
        scale = (torch.linalg.vector_norm(wide, dim=-1, keepdim=True) ** 2 / x.shape[-1] + eps).rsqrt()
        unit = wide.mul_(scale).to(x.dtype)
        ctx.save_for_backward(unit, weight, scale.to(x.dtype))
        return unit * weight

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        unit, weight, scale = ctx.saved_tensors
        grad = grad * weight
        along = (grad * unit).sum(-1, keepdim=True) / unit.shape[-1]
        return grad.addcmul_(unit, along, value=-1).mul_(scale), None, None


class _SwiGlu(torch.autograd.Function):
    """silu(gate) * up, whose gradient is written straight into the fused layout."""

    @staticmethod
    def forward(ctx: Any, gate_up: Tensor) -> Tensor:
        ctx.save_for_backward(gate_up)
        gate, up = gate_up.chunk(2, -1)
        return F.silu(gate).mul_(up)

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> Tensor:
        gate, up = ctx.saved_tensors[0].chunk(2, -1)
        result = torch.empty_like(ctx.saved_tensors[0])
        dgate, dup = result.chunk(2, -1)
        torch.ops.aten.silu_backward(torch.mul(grad, up, out=dgate), gate, grad_input=dgate)
        torch.ops.aten.silu(gate, out=dup).mul_(grad)
        return result


def _lora_name(layer: int, projection: str, matrix: str) -> str:
    return f"base_model.model.model.layers.{layer}.{projection}.lora_{matrix}.weight"


class PackedLlama:
    """The frozen weights of a transformers Llama, and float32 LoRA matrices under PEFT's names."""

    def __init__(self, base: Any, *, rank: int, alpha: float, seed: int) -> None:
        self.config = config = base.config
        if config.model_type != "llama" or config.hidden_act != "silu":
            raise UsageError(f"only Llama models with SiLU can be tuned, and this is {config.model_type}")
        if config.attention_bias or config.mlp_bias:
            raise UsageError("models with biases in their linear layers cannot be tuned")
        base.requires_grad_(False)
        self.scale = alpha / rank
        self.embedding, self.rotary = base.model.embed_tokens.weight, base.model.rotary_emb
        self.norm, self.head = base.model.norm.weight, base.lm_head.weight
        self.layers: list[dict[str, Any]] = []
        self.lora: dict[str, Tensor] = {}
        native = self.head.is_cpu and base.dtype == torch.bfloat16 and torch.cpu._is_avx512_bf16_supported()
        frozen = _Prepacked if native else _Frozen
        random = torch.Generator().manual_seed(seed)
        for i, layer in enumerate(base.model.layers):
            weights = {"norm1": layer.input_layernorm.weight, "norm2": layer.post_attention_layernorm.weight}
            for name, projections in FUSED.items():
                parts = [layer.get_submodule(projection).weight for projection in projections]
                weights[name] = frozen(self._fuse(name, parts))
                for projection, (outputs, inputs) in zip(projections, (p.shape for p in parts), strict=True):
                    a = torch.empty(rank, inputs).uniform_(-1, 1, generator=random) / math.sqrt(inputs)
                    for matrix, value in (("A", a), ("B", torch.zeros(outputs, rank))):
                        self.lora[_lora_name(i, projection, matrix)] = value.to(base.device).requires_grad_()
            self.layers.append(weights)

    def _fuse(self, name: str, parts: Sequence[Tensor]) -> Tensor:
        """Stack the parts' rows, with each key head's queries, key and value side by side."""
        groups = self.config.num_key_value_heads if name == "qkv" else 1
        return torch.cat([part.unflatten(0, (groups, -1)) for part in parts], 1).flatten(0, 1)

    def _linear(self, x: Tensor, layer: int, name: str) -> Tensor:
        a, b = ([self.lora[_lora_name(layer, p, matrix)] for p in FUSED[name]] for matrix in "AB")
        diagonal = self._fuse(name, torch.block_diag(*b).split([len(part) for part in b]))
        weight = self.layers[layer][name]
        return _LoraLinear.apply(x, weight, (torch.cat(a) * self.scale).to(x), diagonal.to(x))

    def score(self, pack: TokenPack) -> tuple[Tensor, int]:
        """The loss summed over the answers' tokens, and how many answers greedy decoding gets right."""
        ids, positions, starts = list(pack.prefix), list(range(len(pack.prefix))), [0] * len(pack.prefix)
        rows: list[int] = []
        targets: list[int] = []
        for prompt, answer in pack.turns:
            read = prompt + answer[:-1]
            places = [len(pack.prefix) - 1, *range(len(ids), len(ids) + len(read))]
            rows += places[-len(answer) :]
            targets += answer
            positions += range(len(pack.prefix), len(pack.prefix) + len(read))
            starts += [len(ids)] * len(read)
            ids += read
        padding = [0] * (-len(ids) % ALIGN)
        starts += [len(ids)] * len(padding)

        device, eps = self.head.device, self.config.rms_norm_eps
        heads = self.config.num_key_value_heads
        group = self.config.num_attention_heads // heads
        x = self.embedding[torch.tensor(ids + padding, device=device)]
        blocks = _blocks(starts, len(pack.prefix), group, x)
        cos, sin = (t[0, :, None] for t in self.rotary(x, torch.tensor([positions + padding], device=device)))
        sin[..., : sin.shape[-1] // 2] *= -1  # so that a roll can stand in for rotate_half
        for i, layer in enumerate(self.layers):
            qkv = self._linear(_RmsNorm.apply(x, layer["norm1"], eps), i, "qkv")
            attended = _Attention.apply(qkv.view(len(x), heads, group + 2, -1), cos, sin, blocks)
            if layer is self.layers[-1]:  # from here on, only the answers' positions matter
                x, attended = x[rows], attended[rows]
            x = x + self._linear(attended, i, "out")
            gate_up = self._linear(_RmsNorm.apply(x, layer["norm2"], eps), i, "gate_up")
            x = x + self._linear(_SwiGlu.apply(gate_up), i, "down")

        logits = (_RmsNorm.apply(x, self.norm, eps) @ self.head.T).float()
        target = torch.tensor(targets, device=device)
        hits = (logits.detach().argmax(-1) == target).cpu().split([len(answer) for _, answer in pack.turns])
        return F.cross_entropy(logits, target, reduction="sum"), sum(bool(hit.all()) for hit in hits)
