# The recipe of the shipped detector, voc-detector. 250 images of trainval are held out.
extends: small
model:
  width: 128
  head: gcn_s
  size: 448
  windows:
    4: [[2, 2], [2, 3], [3, 2], [2, 4], [4, 2], [4, 4], [2, 6], [3, 6], [6, 3], [6, 6], [4, 8],
        [8, 4], [8, 8], [4, 12], [12, 4], [6, 12], [12, 6]]
    5: [[4, 6], [6, 4], [6, 6], [4, 10], [10, 4], [6, 9], [9, 6], [9, 9], [6, 12], [12, 6], [9, 12],
        [12, 9], [13, 13]]
  rescore_strength: 0.5
  rescored: 300
  detector: true
  rois: 100
  roi_width: 128
  roi_bins: 5
  roi_hidden: 512
  roi_context: true
  class_suppress_iou: 0.45
  top: 100
data:
  train: VOCdevkit/VOC2007/ImageSets/Main/trainval.txt
  holdout: 250
  zoom: [0.6, 1.4]
  stretch: 1.3
  color: 0.2
  mosaic: 0.15
train:
  steps: 5400
  checkpoint_steps: 600
  proposals: 150
  sampled_rois: 64
  roi_weight: 3
  learning_rate: 0.002
  backbone_rate: 0.12
  weight_decay: 0.05
  warmup_steps: 100
run:
  dir: runs/voc_detector
