# Makes a detector of your classes from a trained model, in minutes on a CPU. Give it data.train.
extends: finetune
model:
  detector: true
  rois: 100
  roi_level: 4
  roi_width: 96
  roi_bins: 5
  roi_hidden: 512
  top: 100
train:
  sampled_rois: 64
  jittered_rois: 12
run:
  dir: runs/detector
