# The same model on each engine, and the settings that only some of them have.
#   llmdialog bench eval/sweeps/engines.yaml
assistant: bike-shop
engine: {engine: llamacpp}
tracking:
  work: tests
  grid:
    - engine: [vllm, transformers]
    - {engine: [llamacpp, vllm, transformers], beam_size: 3}
    - {engine: [llamacpp, vllm], presence_penalty: 0.5}
