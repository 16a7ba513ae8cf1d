# What vLLM's prefix cache and batching buy. It starts five servers, one after another.
#   llmdialog bench eval/sweeps/vllm.yaml
assistant: bike-shop
engine: {engine: vllm}
rounds: 1  # a second visit to each server would cancel drift, and cost another start
load:
  limit: 9
  baseline: {concurrency: 4}
  grid:
    - concurrency: [1, 8]
    - prefix_caching: false
    - chunked_prefill: false
    - block_size: 32
    - max_num_seqs: 1
