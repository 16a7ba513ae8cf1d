# Decoding on vLLM, and what its prefix cache, block size and batching buy. It starts three servers in turn.
#   llmdialog bench eval/sweeps/vllm.yaml
assistant: bike-shop
engine: {engine: vllm, block_size: 128}  # vLLM's own default on a CPU
rounds: 1  # a second visit to each server would cancel drift, and cost another start
seeds: 1
tracking:
  limit: 8
  grid:
    - temperature: 1.0
replies:
  limit: 10
  grid:
    - temperature: 1.2
    - repetition_penalty: 1.2
load:
  limit: 7
  baseline: {concurrency: 4}
  grid:
    - concurrency: 1
    - prefix_caching: false
    - block_size: 32
