# The recipe of the shipped model, voc-proposals. A tenth of trainval is held out for validation.
extends: small
model:
  width: 80
  size: 384
  windows:
    3: [[2, 2], [2, 4], [4, 2], [4, 4], [3, 6], [6, 3], [6, 6], [4, 8], [8, 4], [3, 9], [9, 3]]
    4: [[4, 4], [3, 6], [6, 3], [6, 6], [4, 8], [8, 4], [8, 8], [3, 9], [9, 3], [6, 12], [12, 6]]
    5: [[4, 6], [6, 4], [6, 6], [4, 8], [8, 4], [6, 8], [8, 6], [8, 8], [4, 10], [10, 4], [6, 10],
        [10, 6], [8, 10], [10, 8], [10, 10], [8, 12], [12, 8], [12, 12]]
  rescore_strength: 0.5
  rescored: 400
data:
  train: VOCdevkit/VOC2007/ImageSets/Main/trainval.txt
  zoom: [0.7, 1.4]
  stretch: 1.3
  color: 0.2
  mosaic: 0.25
train:
  steps: 5000
  checkpoint_steps: 1000
  learning_rate: 0.003
  weight_decay: 0.05
  warmup_steps: 100
run:
  dir: runs/voc_proposals
