# The recipe of the default model, objects. recipes/objects/prepare.py writes its data sets.
model:
  init: voc-proposals
  candidates: 1100 # a few have no area, and the list should still be full
  thinning: 0.6
  rescored: 600
  rescore_strength: 0.6
  min_score: 0.35
  windows:
    # Pooling takes time for each height of window in a level, and most in the finest levels.
    3: [[1, 1], [1, 2], [2, 1], [2, 2], [3, 3], [2, 5], [5, 2], [5, 5]]
    4: [[2, 4], [4, 2], [4, 4], [2, 6], [6, 2], [4, 6], [6, 4], [6, 6], [3, 9], [9, 4], [6, 9],
        [9, 6], [9, 2]]
    5: [[4, 6], [6, 4], [6, 6], [4, 8], [8, 4], [6, 8], [8, 6], [8, 8], [3, 10], [10, 3], [6, 10],
        [10, 6], [8, 10], [10, 8], [10, 10], [5, 12], [12, 4], [8, 12], [12, 8], [12, 12]]
data:
  train:
    - {path: objects/train2017.json, images: coco/train2017, weight: 0.3}
    - {path: objects/coco.json, images: coco/images, weight: 3}
    - {path: objects/voc.json, images: VOC2007/JPEGImages, weight: 1.5, complete: false}
    - {path: objects/imagenet.json, images: imagenet, weight: 2, complete: false}
  val: coco/val.json
  cutouts: objects/cutouts
  flip: true
  zoom: [0.75, 1.5]
  stretch: 1.4
  color: 0.3
  mosaic: 0.5
  transpose: 0.12
  degrade: 0.15
  paste: 0.35
train:
  steps: 40800
  decay_steps: 4200
  checkpoint_steps: 1000
  loss: dense
  shortlist: 48
  unlabelled_weight: 0.3
  box_focus: 0.75
  optimizer: adamw
  learning_rate: 0.002
  backbone_rate: 0.15
  weight_decay: 0.03
  schedule: constant
  warmup_steps: 50
  precision: auto
run:
  dir: runs/objects
