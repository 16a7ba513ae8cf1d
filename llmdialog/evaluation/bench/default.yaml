# What `llmdialog bench` runs with no arguments. It is sized for five minutes on two cores.
seeds: 2
tracking:
  limit: 12
  grid:
    - temperature: [0.5, 1.0]
    - repetition_penalty: 1.2
    - constrain: false
replies:
  limit: 12
  grid:
    - temperature: [0.7, 1.2]
    - {temperature: 1.2, top_k: 5}
    - {temperature: 1.2, top_p: 0.8}
    - presence_penalty: 1.0
    - frequency_penalty: 1.0
    - repetition_penalty: 1.2
load:
  limit: 3
  grid:
    concurrency: [2, 4]
