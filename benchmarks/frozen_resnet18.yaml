# The paper's decoder and head at a quarter of their width, on a frozen ResNet-18.
extends: small
model:
  backbone: resnet18
  frozen_stages: 5
  windows:
    2: [[8, 8], [4, 8], [8, 4], [3, 9], [9, 3], [4, 4], [2, 4], [4, 2]]
    3: [[8, 8], [4, 8], [8, 4], [3, 9], [9, 3]]
    4: [[8, 8], [4, 8], [8, 4], [3, 9], [9, 3]]
    5: [[8, 8], [4, 8], [8, 4], [3, 9], [9, 3]]
    6: [[8, 8], [4, 8], [8, 4], [3, 9], [9, 3], [12, 12], [6, 12], [12, 6], [12, 4], [4, 12]]
train:
  batch_size: 4
  shortlist: 16
