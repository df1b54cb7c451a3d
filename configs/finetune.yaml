# Adapts a trained model to a few hundred images. Give it data.train.
# Every model key that is not set here comes from model.init.
model:
  init: objects
  rescored: 1000 # crowded images need every box compared
data:
  flip: true
  zoom: [0.75, 1.3]
  stretch: 1.2
  color: 0.2
train:
  steps: 400
  batch_size: 8
  checkpoint_steps: 100
  loss: dense
  shortlist: 48
  optimizer: adamw
  learning_rate: 0.002
  backbone_rate: 0.1
  weight_decay: 0
  schedule: cosine
  warmup_steps: 20
  precision: auto
run:
  dir: runs/finetune
