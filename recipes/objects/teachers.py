"""Labels a folder of photos with DETR or SAM, a line of JSON each. It resumes where it stopped.

Run it with a Python that has torch, transformers, timm, OpenVINO and OpenCV. Each line holds a
photo's name and its "objects", each [x0, y0, x1, y1, score] in the photo's pixels. After
those, SAM's objects that would make good cut-outs have their outline as x, y, x, y, ...
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import torch
import transformers
from torchvision.ops import nms

from psrpn_tf.inference.engines.openvino import import_openvino

MEAN, STD = np.array([0.485, 0.456, 0.406]), np.array([0.229, 0.224, 0.225])


def as_tensor(photo: np.ndarray, long: int, short: int) -> torch.Tensor:
    """Stretched to one of two shapes, as each shape is compiled apart."""
    size = (long, short) if photo.shape[1] >= photo.shape[0] else (short, long)
    shrinks = size[0] < photo.shape[1]
    photo = cv2.resize(photo, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC)
    return torch.from_numpy((photo / 255 - MEAN) / STD).float()[None].permute(0, 3, 1, 2)


class Compiled(torch.nn.Module):
    """Runs `function` of `model` in OpenVINO, at twice the speed of PyTorch on a CPU."""

    def __init__(self, model: torch.nn.Module, function: Callable) -> None:
        super().__init__()
        self.model, self.function, self.by_shape = model, function, {}

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        return self.function(self.model, pixels)

    def run(self, pixels: torch.Tensor) -> list[torch.Tensor]:
        pixels = pixels.contiguous()
        if pixels.shape not in self.by_shape:
            openvino = import_openvino()
            graph = openvino.convert_model(
                torch.export.export(self, (pixels,)), input=[*pixels.shape]
            )
            self.by_shape[pixels.shape] = openvino.compile_model(graph, "CPU")
        return list(map(torch.from_numpy, self.by_shape[pixels.shape](pixels.numpy()).values()))


class Detr:
    """Classes are dropped: a box's score is its chance of being any of them."""

    LEAST_SCORE = 0.5

    def __init__(self) -> None:
        self.model = transformers.DetrForObjectDetection.from_pretrained(
            "facebook/detr-resnet-50", revision="1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b"
        ).eval()
        self.queries = Compiled(self.model.model, lambda model, x: model(x).last_hidden_state)

    def __call__(self, photo: np.ndarray) -> list[list[float]]:
        sides = np.array(photo.shape[1::-1])
        hidden = self.queries.run(as_tensor(photo, 640, 480))[0][0]
        scores = 1 - self.model.class_labels_classifier(hidden).softmax(-1)[:, -1]
        centres, extents = self.model.bbox_predictor(hidden).sigmoid().split(2, -1)
        boxes = torch.cat([centres - extents / 2, centres + extents / 2], -1).clamp(0, 1)
        boxes = boxes * torch.tensor(np.tile(sides, 2)).float()
        return [
            [*boxes[n].round().int().tolist(), round(scores[n].item(), 2)]
            for n in nms(boxes, scores, 0.7)
            if scores[n] >= self.LEAST_SCORE
        ]


class Sam:
    """Masks from a grid of points. The photo is run as the top left corner of SAM's 1024-pixel
    canvas, without the rest of it, which takes a tenth of the time."""

    PIXELS_BETWEEN_POINTS = 56
    LEAST_SCORE = 0.8
    LEAST_STABILITY = 0.8
    LEAST_CUTOUT_SIDE = 48

    def __init__(self) -> None:
        self.model = transformers.SamModel.from_pretrained(
            "facebook/sam-vit-base", revision="70c1a07f894ebb5b307fd9eaaee97b9dfc16068f"
        ).eval()
        self.places = self.model.get_image_wide_positional_embeddings()
        self.masks = Compiled(self.model, self._masks)
        for layer in self.model.vision_encoder.layers:
            layer.attn.get_rel_pos = self._near_offsets

    @staticmethod
    def _near_offsets(queries: int, keys: int, table: torch.Tensor) -> torch.Tensor:
        """The middle of the table of relative positions, where transformers would squeeze it."""
        return table[torch.arange(queries)[:, None] - torch.arange(keys) + len(table) // 2]

    def __call__(self, photo: np.ndarray) -> list[list[float]]:
        sides = np.array(photo.shape[1::-1])
        logits, scores = self.masks.run(as_tensor(photo, 448, 336))
        stability = (logits > 1).sum((1, 2)) / (logits > -1).sum((1, 2)).clamp(1)
        good = (scores >= self.LEAST_SCORE) & (stability >= self.LEAST_STABILITY)
        logits, scores = logits[good], scores[good]
        rough = [cv2.boundingRect(mask) for mask in (logits > 0).byte().numpy()]
        distinct = cv2.dnn.NMSBoxes(rough, scores.tolist(), 0, 0.7)
        found = (self._described(logits[n].numpy(), scores[n].item(), sides) for n in distinct)
        return [each for each in found if each]

    def _masks(self, model: torch.nn.Module, pixels: torch.Tensor) -> tuple[torch.Tensor, ...]:
        encoder, step = model.vision_encoder, self.PIXELS_BETWEEN_POINTS
        x = encoder.patch_embed.projection(pixels).permute(0, 2, 3, 1)
        rows, columns = map(slice, x.shape[1:3])
        x = x + encoder.pos_embed[:, rows, columns]
        for layer in encoder.layers:
            x = layer(x)
        ys, xs = (range(step // 2, side, step) for side in pixels.shape[2:])
        points = torch.tensor([[[[x, y]] for y in ys for x in xs]]).float()
        sparse, dense = model.prompt_encoder(points, torch.ones(points.shape[:3]), None, None)
        places, dense = self.places[..., rows, columns], dense[..., rows, columns]
        logits, scores = model.mask_decoder(encoder.neck(x), places, sparse, dense, True)
        return logits[0].flatten(0, 1), scores[0].flatten()

    def _described(self, logits: np.ndarray, score: float, sides: np.ndarray) -> list[float]:
        mask = (cv2.resize(logits, sides.tolist()) > 0).astype(np.uint8)
        pieces, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        outline = max(pieces, key=cv2.contourArea, default=None)
        # A mask in several pieces is seldom one object.
        if outline is None or cv2.contourArea(outline) < 0.8 * mask.sum():
            return []
        x, y, width, height = cv2.boundingRect(outline)
        found = [x, y, x + width, y + height, round(min(score, 1), 2)]
        whole = min(x, y, *(sides - found[2:4])) > 2
        if whole and max(width, height) >= self.LEAST_CUTOUT_SIDE:
            tolerance = max(width, height) / 100
            found += cv2.approxPolyDP(outline, tolerance, True).ravel().tolist()
        return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", choices=["detr", "sam"])
    parser.add_argument("output", type=Path, help="the .jsonl file to add to")
    parser.add_argument("photos", type=Path, nargs="+")
    arguments = parser.parse_args()
    lines = arguments.output.read_text().splitlines() if arguments.output.exists() else []
    done = {json.loads(line)["photo"] for line in lines}
    with torch.no_grad(), arguments.output.open("a") as output:
        teacher = Detr() if arguments.teacher == "detr" else Sam()
        for path in (path for path in arguments.photos if path.name not in done):
            objects = teacher(cv2.imread(str(path), cv2.IMREAD_COLOR_RGB))
            line = json.dumps({"photo": path.name, "objects": objects}, separators=(",", ":"))
            print(line, file=output, flush=True)


if __name__ == "__main__":
    main()
