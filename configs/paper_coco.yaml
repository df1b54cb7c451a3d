# The paper's COCO recipe. Its trainval35k and minival are train2017 and val2017.
extends: paper_voc
model:
  resize: short_side
  size: 768
data:
  train: coco/annotations/instances_train2017.json
  val: coco/annotations/instances_val2017.json
train:
  steps: 394290 # 40 epochs of 118,287 images
  checkpoint_steps: 5000
run:
  dir: runs/paper_coco
