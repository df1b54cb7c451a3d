"""The PyTorch peers, each run in a process of its own. Prints JSON."""

import json
import sys
import time
from typing import Any

import torch
import torchvision
from measuring import timed
from PIL import Image
from torchvision.models.detection.image_list import ImageList


def _faster_rcnn_and_image() -> tuple[torch.nn.Module, torch.Tensor]:
    """ResNet-50 FPN, untrained and channels last, at 640×640: less work than its usual 800×1066."""
    model = torchvision.models.detection.fasterrcnn_resnet50_fpn(
        weights=None, weights_backbone=None, num_classes=21, min_size=640, max_size=640
    )
    image = torch.rand(1, 3, 640, 640).contiguous(memory_format=torch.channels_last)
    return model.eval().to(memory_format=torch.channels_last), image


def rpn() -> dict[str, float]:
    """Up to its 1,000 proposals."""
    model, image = _faster_rcnn_and_image()
    return timed(lambda: model.rpn(ImageList(image, [(640, 640)]), model.backbone(image)), 5)


def faster_rcnn() -> dict[str, float]:
    model, image = _faster_rcnn_and_image()
    return timed(lambda: model(list(image)), 5)


def window_rois(windows: list[list[int]], side: int) -> torch.Tensor:
    """Every place of each window on a square map, as torchvision's regions of image 0."""
    rois = [
        (0, x, y, x + w, y + h)
        for w, h in windows
        for y in range(side - h + 1)
        for x in range(side - w + 1)
    ]
    return torch.tensor(rois, dtype=torch.float32)


def ps_roi_pool(windows_by_level: str) -> dict[str, float]:
    """Every anchor of a 640×640 image, five outputs each."""
    sides = {640 >> int(level): windows for level, windows in json.loads(windows_by_level).items()}
    levels = [(torch.rand(1, 80, side, side), window_rois(sides[side], side)) for side in sides]
    return timed(lambda: [torchvision.ops.ps_roi_pool(*level, 4).mean((2, 3)) for level in levels])


def detr(*paths: str) -> dict[str, Any]:
    """DETR ResNet-50's 100 boxes, ranked by the probability of not being background."""
    from transformers import AutoImageProcessor, DetrForObjectDetection

    name = "facebook/detr-resnet-50"
    prepare, model = (
        AutoImageProcessor.from_pretrained(name),
        DetrForObjectDetection.from_pretrained(name),
    )
    boxes, times = [], []
    for path in paths:
        image = Image.open(path).convert("RGB")
        start = time.perf_counter()
        out = model(**prepare(images=image, return_tensors="pt"))
        ranked = out.pred_boxes[0][out.logits[0].softmax(-1)[:, -1].argsort()]
        corners = torchvision.ops.box_convert(ranked, "cxcywh", "xyxy").clamp(0, 1)
        boxes.append((corners * torch.tensor(image.size * 2)).tolist())
        times.append(1000 * (time.perf_counter() - start))
    return {"boxes": boxes, "times": times}


if __name__ == "__main__":
    with torch.inference_mode():
        peers: Any = {peer.__name__: peer for peer in (rpn, faster_rcnn, ps_roi_pool, detr)}
        print(json.dumps(peers[sys.argv[1]](*sys.argv[2:])))
