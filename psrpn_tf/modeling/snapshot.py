"""A traced graph of a model with its weights as constants, kept for as long as they stay."""

import gc
import threading
from collections.abc import Callable
from typing import Any

import tensorflow as tf

from psrpn_tf.modeling.conv import weights_as_constants


class Snapshot:
    """One graph for every image size. The runtime lays constants out for the CPU once, not on
    each call. A hash of the weights tells when the graph is stale."""

    def __init__(self, *inputs: tf.TensorSpec) -> None:
        self._inputs, self._lock = inputs, threading.Lock()
        self._hash: Callable[[], tf.Tensor] | None = None
        self._function: Any = None
        self._key: tuple[bytes, object] | None = None

    def of(self, model: Any) -> Callable[..., dict[str, tf.Tensor]]:
        """The graph of `model.propose`."""
        with self._lock:
            self._hash = self._hash or _hash_function(model.weights)
            key = self._hash().numpy().tobytes(), model.settings
            if key != self._key:
                if self._key:
                    # A graph is a reference cycle holding every weight; Python is slow to free it.
                    self._function = self._key = None
                    gc.collect()
                with weights_as_constants():
                    function = tf.function(lambda *inputs: model.propose(*inputs), autograph=False)
                    self._function = function.get_concrete_function(*self._inputs)
                self._key = key
            return self._function


def _hash_function(weights: list[Any]) -> Callable[[], tf.Tensor]:
    def hashes() -> tf.Tensor:
        # Most weights are short vectors, for which an op costs more than a copy.
        vectors = tf.concat([weight.value for weight in weights if weight.ndim == 1], 0)
        parts = [vectors, *(weight.value for weight in weights if weight.ndim != 1)]
        return tf.concat([tf.fingerprint(tf.reshape(part, [1, -1])) for part in parts], 0)

    return tf.function(hashes, autograph=False).get_concrete_function()
