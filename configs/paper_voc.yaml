# The paper's best model, GCN-NS with position sensitivity, and its VOC 07+12 recipe.
model:
  backbone: resnet50
  width: 256
  head: gcn_ns
  context_width: 64
  position_sensitive: true
  k: 4
  resize: long_side
  size: 640
  ranking: suppress
data:
  train:
    - VOCdevkit/VOC2007/ImageSets/Main/trainval.txt
    - VOCdevkit/VOC2012/ImageSets/Main/trainval.txt
  val: VOCdevkit/VOC2007/ImageSets/Main/test.txt
train:
  steps: 55170 # 40 epochs of 16,551 images
  batch_size: 12
  checkpoint_steps: 1380
  loss: sampled
  sampled_anchors: 256
  optimizer: sgd
  learning_rate: 0.1
  weight_decay: 0.0001
  schedule: exponential
run:
  dir: runs/paper_voc
