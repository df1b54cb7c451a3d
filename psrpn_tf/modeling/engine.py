"""The interface that a Keras model and every export share. It needs no TensorFlow."""

import json
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from psrpn_tf.data.inputs import Images, each_image
from psrpn_tf.data.resizing import resize_bilinear
from psrpn_tf.errors import UserError, blaming

type Outputs = dict[str, np.ndarray]
# In an exported graph, the network's nodes are named under this, and the nodes around it are not.
NETWORK_NAME = "psrpn"
DEFAULT_MIN_SCORE = 0.4

_started_in: dict[str, int] = {}  # each runtime's process


class ModelInfo(NamedTuple):
    """What an export stores beside its graph."""

    classes: tuple[str, ...] = ()  # a detector's names for the numbers in its "classes" output
    category_ids: tuple[int, ...] = ()  # the COCO ids that they had in its training labels
    min_score: float = DEFAULT_MIN_SCORE
    resize: str = "stretch"
    size: int = 0  # `model.size`, or 0 where it is unknown
    input_size: tuple[int, int] | None = None  # the one width and height that it takes
    precision: str = ""

    def stored(self) -> dict[str, str]:
        """Two JSON texts. The class names are a plain list, for programs without psrpn_tf."""
        rest = self._asdict()
        return {"classes": json.dumps(rest.pop("classes")), "psrpn": json.dumps(rest)}

    @classmethod
    def from_stored(cls, read: Callable[[str], str | bytes | None]) -> Self:
        rest = json.loads(read("psrpn") or "{}") | {"classes": json.loads(read("classes") or "[]")}
        known = ((key, value) for key, value in rest.items() if key in cls._fields)
        return cls(**{key: tuple(v) if isinstance(v, list) else v for key, v in known})  # type: ignore[arg-type]


class Engine:
    """Runs one model. Threads may share it."""

    runtime: str  # the package
    title: str
    info: ModelInfo
    source: Path | str = "a model"

    def for_many_threads(self) -> Engine:
        """The same model, set up for calls from many threads at once."""
        return self

    @property
    def classes(self) -> tuple[str, ...]:
        return self.info.classes

    @property
    def result_names(self) -> list[str]:
        return ["boxes", "scores", "count", *(["classes"] if self.classes else [])]

    def predict(self, images: Images) -> Outputs:
        """Proposes boxes for uint8 RGB: an array, a batch, a list of arrays or paths, a Dataset.

        Returns "boxes" [B, N, 4] as x0, y0, x1, y1 in each image's own pixels, best first;
        "scores" [B, N] in 0..1; and "count" [B], the valid rows. The other rows are zeros.
        A detector adds "classes" [B, N], as places in `self.classes`. No image affects another.
        """
        return self.joined(map(self.run, each_image(images)))

    def run(self, image: np.ndarray) -> Outputs:
        """One uint8 RGB image [H, W, 3], as a batch of one."""
        check_not_forked(self.runtime)
        size, wanted = (image.shape[1], image.shape[0]), self.info.input_size
        if wanted and wanted != size:
            out = self.run(resize_bilinear(image, *wanted))
            return out | {"boxes": out["boxes"] * np.tile(np.divide(size, wanted, dtype="f"), 2)}
        # Some damage to a model's file shows only now, as its runtime's own kind of exception.
        with blaming(f"{self.source}: the model failed to run", Exception):
            return self.infer(np.ascontiguousarray(image))

    def infer(self, image: np.ndarray) -> Outputs:
        raise NotImplementedError

    def classify(self, image: Images, proposals: np.ndarray) -> Outputs:
        """`predict` for one image, from your own boxes [M, 4]."""
        raise UserError("only a detector's .keras file can classify given proposals")

    def score_maps(self, image: np.ndarray) -> dict[int, np.ndarray]:
        """Each level's position-sensitive maps [H, W, k*k] over the picture. An export has none."""
        return {}

    def joined(self, batches: Iterable[Outputs]) -> Outputs:
        batches = list(batches)
        return {name: np.concatenate([out[name] for out in batches]) for name in self.result_names}

    def check_outputs(self, outputs: Iterable[str]) -> None:
        """That an export has the outputs to match its stored class names."""
        known = {"boxes", "scores", "count", "classes"} & set(outputs)
        if wrong := set(self.result_names) ^ known:
            raise ValueError(f"its {' and '.join(sorted(wrong))} are missing")


def check_not_forked(runtime: str) -> None:
    """A forked process has none of its parent's threads, and would wait for them for ever."""
    if _started_in.setdefault(runtime, os.getpid()) != os.getpid():
        raise UserError(
            f"{runtime} cannot run in a process that was forked after it started. Use threads, "
            'use multiprocessing.get_context("spawn"), or open models only inside the workers.'
        )
