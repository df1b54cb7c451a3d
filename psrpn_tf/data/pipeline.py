"""The tf.data pipeline. Each example depends only on the seed and its place in the stream, so a
run can resume at any step and workers can take disjoint shares without talking."""

import functools
import itertools
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import tensorflow as tf

from psrpn_tf.data.mix import Mix
from psrpn_tf.machine import usable_cores

_STEPS_AHEAD = 2
_MAX_THREADS = 8

type Example = dict[str, np.ndarray]
type MakeExample = Callable[[int, np.random.Generator], Example]


class ExampleStream:
    """`ragged` names the arrays whose first axis differs from example to example."""

    def __init__(
        self, make: MakeExample, ragged: set[str], mix: Mix, seed: int, batch_size: int
    ) -> None:
        self._ragged = ragged
        self._make, self._count, self._seed, self._batch_size = (
            make,
            mix.epoch_length,
            seed,
            batch_size,
        )
        self._order = functools.lru_cache(4)(
            lambda epoch: mix.epoch(np.random.default_rng([seed, 0, epoch]))
        )
        # TensorFlow turns an exception in the pipeline into text; this keeps the real one.
        self.failure: Exception | None = None

    def example(self, place: int) -> Example:
        epoch, index = divmod(place, self._count)
        rng = np.random.default_rng([self._seed, 1, place])
        return self._make(self._order(epoch)[index], rng)

    def batches(self, first_step: int, context: tf.distribute.InputContext) -> tf.data.Dataset:
        """This worker's share of every global batch from `first_step` on, a replica at a time."""
        like = self.example(0)
        share = self._batch_size // context.num_input_pipelines
        size = context.get_per_replica_batch_size(self._batch_size)
        places = (
            step * self._batch_size + context.input_pipeline_id * share + within
            for step in itertools.count(first_step)
            for within in range(share)
        )
        examples = self._made_ahead(places, _STEPS_AHEAD * share)

        def next_batch() -> list[np.ndarray]:
            try:
                batch = list(itertools.islice(examples, size))
            except Exception as error:
                self.failure = error
                raise
            return [
                (_padded if name in self._ragged else np.stack)([each[name] for each in batch])
                for name in like
            ]

        def load(_: tf.Tensor) -> dict[str, tf.Tensor]:
            values = tf.numpy_function(next_batch, [], [value.dtype for value in like.values()])
            return {
                name: tf.ensure_shape(
                    value, [size, None if name in self._ragged else len(one), *one.shape[1:]]
                )
                for (name, one), value in zip(like.items(), values, strict=True)
            }

        options = tf.data.Options()
        options.autotune.enabled = options.experimental_optimization.inject_prefetch = False
        return tf.data.Dataset.counter().map(load).with_options(options)

    def _made_ahead(self, places: Iterator[int], depth: int) -> Iterator[Example]:
        # Python's threads, not tf.data's: an iterator that is freed while its own threads wait to
        # run Python code holds the interpreter lock, and hangs the process.
        pool = ThreadPoolExecutor(min(usable_cores(), _MAX_THREADS))
        pending = deque(pool.submit(self.example, next(places)) for _ in range(depth))
        for place in places:
            pending.append(pool.submit(self.example, place))
            yield pending.popleft().result()


def _padded(arrays: list[np.ndarray]) -> np.ndarray:
    """Pads lists of unequal length with -1, to a power of two so that XLA meets few shapes."""
    padded = 1 << max(max(map(len, arrays)) - 1, 0).bit_length()
    batch = np.full((len(arrays), padded, *arrays[0].shape[1:]), -1, arrays[0].dtype)
    for row, array in zip(batch, arrays, strict=True):
        row[: len(array)] = array
    return batch
