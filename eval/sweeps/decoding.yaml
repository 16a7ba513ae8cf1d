# The default sweep at twice the size, on simulated users.
#   llmdialog bench eval/sweeps/decoding.yaml [--engine vllm]
assistant: city-guide
seeds: 2
tracking:
  work: simulate
  limit: 20
  grid:
    - temperature: [0.5, 1.0]
    - repetition_penalty: 1.2
    - constrain: false
replies:
  limit: 24
  grid:
    - temperature: [0.4, 0.8, 1.2]
    - {temperature: 1.2, top_k: 5}
    - {temperature: 1.2, top_p: 0.8}
    - {temperature: 1.2, min_p: 0.1}
    - presence_penalty: 1.0
    - frequency_penalty: 1.0
    - repetition_penalty: 1.2
