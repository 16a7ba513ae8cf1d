# Tracking on services that training never saw, and replies scored against SGD's system turns.
#   llmdialog bench eval/sweeps/sgd.yaml --data sgd/dev
seeds: 2
tracking:
  work: sgd
  unseen: true
  limit: 20
  grid:
    - temperature: 0.7
    - constrain: false
replies:
  work: sgd
  limit: 60
  grid:
    - {temperature: [0.7, 1.2], top_p: [1.0, 0.8]}
    - repetition_penalty: 1.2
