# The recipe of the shipped detector, voc-detector. recipes/voc_detector/prepare.py writes its COCO set.
extends: small
model:
  width: 128
  head: gcn_s
  size: 576
  windows:
    4: [[2, 2], [2, 3], [3, 2], [2, 4], [4, 2], [4, 4], [2, 6], [3, 6], [6, 3], [6, 6], [4, 8],
        [8, 4], [8, 8], [4, 12], [12, 4], [6, 12], [12, 6]]
    5: [[4, 6], [6, 4], [6, 6], [4, 10], [10, 4], [6, 9], [9, 6], [9, 9], [6, 12], [12, 6], [9, 12],
        [12, 9], [13, 13], [9, 16], [16, 9], [16, 16]]
  rescore_strength: 0.5
  rescored: 300
  detector: true
  rois: 50
  roi_width: 128
  roi_bins: 5
  roi_hidden: 512
  roi_context: true
  class_suppress_iou: 0.45
  top: 100
  min_score: 0.31
data:
  train:
    - VOCdevkit/VOC2007/ImageSets/Main/trainval.txt
    - {path: VOCdevkit/VOC2012/ImageSets/Main/trainval.txt, weight: 1.1}
    - {path: voc_detector/coco.json, images: coco/train2017, weight: 0.15}
  zoom: [0.62, 1.3]
  stretch: 1.3
  color: 0.2
  mosaic: 0.1
train:
  steps: 18200
  checkpoint_steps: 1000
  proposals: 120
  sampled_rois: 64
  jittered_rois: 2
  roi_weight: 4
  learning_rate: 0.0015
  backbone_rate: 0.15
  weight_decay: 0.05
  warmup_steps: 100
run:
  dir: runs/voc_detector
