# Learns in minutes on a CPU. Give it data.train.
model:
  backbone: mobilenetv4_small
  frozen_stages: 2
  frozen_norm: true
  width: 64
  context_width: 16
  windows:
    3: [[2, 2], [2, 4], [4, 2], [4, 4], [3, 6], [6, 3], [6, 6], [4, 8], [8, 4], [3, 9], [9, 3]]
    4: [[4, 4], [3, 6], [6, 3], [6, 6], [4, 8], [8, 4], [8, 8], [3, 9], [9, 3], [6, 12], [12, 6]]
    5: [[4, 6], [6, 4], [6, 6], [4, 8], [8, 4], [6, 8], [8, 6], [8, 8], [4, 10], [10, 4], [6, 10],
        [10, 6], [8, 10], [10, 8], [10, 10]]
  box_coding: edges
  resize: stretch
  size: 320
  candidates: 1000
  ranking: rescore
data:
  flip: true
  zoom: [0.75, 1.3]
  stretch: 1.2
train:
  steps: 800
  batch_size: 8
  checkpoint_steps: 400
  loss: dense
  shortlist: 48
  optimizer: adamw
  learning_rate: 0.004
  backbone_rate: 0.12
  weight_decay: 0
  schedule: cosine
  warmup_steps: 30
  precision: auto
run:
  dir: runs/small
