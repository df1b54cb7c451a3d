# Faster R-CNN with VGG-16 on VOC 2007, as published. It needs a GPU.
model:
  backbone: vgg16
  frozen_stages: 1
  head: rpn
  width: 512
  resize: short_side
  size: 608 # the multiple of 32 nearest to 600
  candidates: 6000
  detector: true
  rois: 300
  roi_level: 4
  roi_width: 512
  roi_hidden: 4096
  class_suppress_iou: 0.3
  top: 100
data:
  train: VOCdevkit/VOC2007/ImageSets/Main/trainval.txt
  val: VOCdevkit/VOC2007/ImageSets/Main/test.txt
  canvas: 1024
  flip: true
train:
  alternating: true
  steps: 80000 # of each of the four steps
  batch_size: 1
  checkpoint_steps: 10000
  proposals: 2000
  learning_rate: 0.001
  weight_decay: 0.0005
  schedule: step
run:
  dir: runs/faster_rcnn_voc
