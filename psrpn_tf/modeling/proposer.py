"""The interface that a Keras model and every export share. It needs no TensorFlow."""

from collections.abc import Callable, Iterable

import numpy as np

from psrpn_tf.data.inputs import Images, each_image

Proposals = dict[str, np.ndarray]
OUTPUTS = ["boxes", "scores", "count"]
# In an exported graph, the network's nodes are named under this, and the nodes around it are not.
NETWORK_NAME = "psrpn"


class Proposer:
    def runner(self) -> Callable[[np.ndarray], Proposals]:
        """A function from one uint8 RGB image [H, W, 3] to its outputs, as a batch of one."""
        raise NotImplementedError

    @staticmethod
    def check_outputs(names: Iterable[str]) -> None:
        if missing := set(OUTPUTS) - set(names):
            raise ValueError(f"it has no output named {' or '.join(sorted(missing))}")

    def predict(self, images: Images) -> Proposals:
        """Proposes boxes for uint8 RGB: an array, a batch, a list of arrays or paths, a Dataset.

        Returns "boxes" [B, N, 4] as x0, y0, x1, y1 in each image's own pixels, best first;
        "scores" [B, N] in 0..1; and "count" [B], the valid rows. The other rows are zeros.
        Images run one at a time, so none can affect another.
        """
        results = list(map(self.runner(), each_image(images)))
        return {name: np.concatenate([result[name] for result in results]) for name in OUTPUTS}
