# The recipe of the shipped model, voc-proposals. A tenth of trainval is held out for validation.
extends: small
model:
  pretrained: timm/resnet18.tv_in1k
  size: 352
  rescore_strength: 0.5
  rescored: 400
data:
  train: VOCdevkit/VOC2007/ImageSets/Main/trainval.txt
  zoom: [0.65, 1.45]
  stretch: 1.3
  color: 0.3
  mosaic: 0.3
train:
  steps: 10000
  checkpoint_steps: 1000
  learning_rate: 0.003
  weight_decay: 0.05
  warmup_steps: 200
run:
  dir: runs/voc_proposals
