# Tracking on MultiWOZ: decoding, examples and trackers.
#   llmdialog bench eval/sweeps/multiwoz.yaml --data dev_dials.json --examples train_1p_dials.json
seeds: 2
tracking:
  work: multiwoz
  limit: 30
  grid:
    - temperature: 0.7
    - constrain: false
    - examples: [20, 75]
    - {tracker: [icdst, no-model], examples: 75}
