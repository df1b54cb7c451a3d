"""The interface that a Keras model and every export share. It needs no TensorFlow."""

import json
from collections.abc import Callable, Iterable

import numpy as np

from psrpn_tf.data.inputs import Images, each_image
from psrpn_tf.errors import UserError

Proposals = dict[str, np.ndarray]
# In an exported graph, the network's nodes are named under this, and the nodes around it are not.
NETWORK_NAME = "psrpn"


class Proposer:
    classes: tuple[str, ...] = ()  # a detector's names for the numbers in its "classes" output

    @property
    def result_names(self) -> list[str]:
        return ["boxes", "scores", "count", *(["classes"] if self.classes else [])]

    def runner(self) -> Callable[[np.ndarray], Proposals]:
        """A function from one uint8 RGB image [H, W, 3] to its outputs, as a batch of one."""
        raise NotImplementedError

    def adopt(self, outputs: Iterable[str], classes_json: str | bytes | None) -> None:
        """Takes an export's stored class names, and checks that it has the outputs to match."""
        self.classes = tuple(map(str, json.loads(classes_json or "[]")))
        if wrong := set(self.result_names) ^ (
            {"boxes", "scores", "count", "classes"} & set(outputs)
        ):
            raise ValueError(f"its {' and '.join(sorted(wrong))} are missing")

    def classify(self, image: Images, proposals: np.ndarray) -> Proposals:
        """`predict` for one image, from the first `model.rois` of your own boxes [M, 4]."""
        raise UserError("only a detector's .keras file can classify given proposals")

    def score_maps(self, image: np.ndarray) -> dict[int, np.ndarray]:
        """Each level's position-sensitive maps [H, W, k*k] over the picture. An export has none."""
        return {}

    def predict(self, images: Images) -> Proposals:
        """Proposes boxes for uint8 RGB: an array, a batch, a list of arrays or paths, a Dataset.

        Returns "boxes" [B, N, 4] as x0, y0, x1, y1 in each image's own pixels, best first;
        "scores" [B, N] in 0..1; and "count" [B], the valid rows. The other rows are zeros.
        A detector adds "classes" [B, N], as places in `self.classes`.
        Images run one at a time, so none can affect another.
        """
        results = list(map(self.runner(), each_image(images)))
        return {
            name: np.concatenate([result[name] for result in results]) for name in self.result_names
        }
