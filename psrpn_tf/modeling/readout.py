"""Reads anchors' scores and boxes off the head's maps, always in float32."""

import math

import tensorflow as tf

from psrpn_tf.config import ModelConfig
from psrpn_tf.geometry import boxes
from psrpn_tf.geometry.placements import centred_anchors, grid_shape, locate
from psrpn_tf.geometry.shapes import at_most, constant_if_known, shape_of, take_rows
from psrpn_tf.modeling.layout import anchor_grids, score_channels
from psrpn_tf.ops import ps_window_pool
from psrpn_tf.ops.stock import pool_centred
from psrpn_tf.ops.window_pool import pool_levels_at

_NO_ANCHOR = -1e4  # as a logit
_LANES = 17  # a prime, so that every lane gets every shape of window
_LEAST_FOR_LANES = 500  # candidates; with fewer, the lanes' own luck would matter


class Readout:
    """Anchors are numbered through all levels, finest first; -1 pads a list of them."""

    def __init__(self, config: ModelConfig, maps: dict[str, list[tf.Tensor]]) -> None:
        self._config = config
        self._cls, self._reg = (
            {n: tf.cast(x, tf.float32) for n, x in zip(config.levels, maps[name], strict=True)}
            for name in ("cls", "reg")
        )
        self._grids = anchor_grids(config)
        sizes = {level: shape_of(x) for level, x in self._cls.items()}
        self._shapes = [
            grid_shape(sizes[grid.level][1], sizes[grid.level][2], grid.window)
            for grid in self._grids
        ]

    def logits(self) -> tf.Tensor:
        """[B, N]"""
        return tf.concat([tf.squeeze(self._all(x, n), 2) for n, x in self._cls.items()], 1)

    def best(self, count: int) -> tuple[tf.Tensor, tf.Tensor]:
        """The logits and the anchors [B, M] of up to `count` candidates, by falling priority."""
        if not self._config.thinning:
            logits = self.logits()
            return tf.math.top_k(logits, at_most(shape_of(logits)[1], count))
        by_level = [self._thinned(maps, level) for level, maps in self._cls.items()]
        lanes = _LANES if count >= _LEAST_FOR_LANES else 1
        batch, total = shape_of(by_level[0][0])[0], sum(shape_of(x)[1] for x, *_ in by_level)
        spare = (total // lanes + 1) * lanes - total
        nothing = tf.fill([batch, spare], _NO_ANCHOR)
        by_level.append((nothing, nothing, tf.fill([spare], -1)))
        logits, priorities, anchors = (tf.concat(x, -1) for x in zip(*by_level, strict=True))
        places = _best_of_each_lane(priorities, lanes, -(-count // lanes))[:, :count]
        return take_rows(logits, places), tf.gather(anchors, places)

    def _thinned(self, maps: tf.Tensor, level: int) -> tuple[tf.Tensor, ...]:
        """A large object scores high on hundreds of anchors, which would fill the candidates. So
        one loses priority if a neighbour beats it, and again if another shape on its cell does."""
        batch, height, width, _ = shape_of(maps)
        windows = tuple(grid.window for grid in self._grids if grid.level == level)
        pairs = zip(self._grids, self._shapes, strict=True)
        start = sum(math.prod(shape) for grid, shape in pairs if grid.level < level)

        def local() -> tf.Tensor:
            return centred_anchors(height, width, windows)

        def fits() -> tf.Tensor:
            return tf.expand_dims(local() >= 0, 0)

        def anchors() -> tf.Tensor:
            return tf.reshape(tf.where(local() < 0, -1, local() + start), [-1])

        if self._config.pools_windows:
            maps = pool_centred(maps, windows, self._config.k)
        logits = tf.where(constant_if_known(fits, height, width), maps, _NO_ANCHOR)
        rivals = tf.nn.max_pool2d(logits, 3, 1, "SAME"), tf.reduce_max(logits, 3, keepdims=True)
        beaten = tf.add_n([tf.cast(logits < rival, tf.float32) for rival in rivals])
        both = logits, logits - self._config.thinning * beaten
        flat = (tf.reshape(x, [batch, height * width * len(windows)]) for x in both)
        return *flat, constant_if_known(anchors, height, width, start)

    def logits_at(self, anchors: tf.Tensor) -> tf.Tensor:
        return self._at(self._cls, anchors)[:, :, 0]

    def deltas_at(self, anchors: tf.Tensor) -> tf.Tensor:
        return self._at(self._reg, anchors)

    def boxes_at(self, anchors: tf.Tensor) -> tf.Tensor:
        """[B, M, 4] in the pixels of the network's input."""
        anchor_boxes, strides = self._geometry(anchors)
        if self._config.box_coding == "edges":
            return boxes.decode_edges(self.deltas_at(anchors), anchor_boxes, strides)
        return boxes.decode_rcnn(self.deltas_at(anchors), anchor_boxes)

    def encode(self, truths: tf.Tensor, anchors: tf.Tensor) -> tf.Tensor:
        """The deltas that would make `boxes_at(anchors)` equal `truths`."""
        anchor_boxes, strides = self._geometry(anchors)
        if self._config.box_coding == "edges":
            return boxes.encode_edges(truths, anchor_boxes, strides)
        return boxes.encode_rcnn(truths, anchor_boxes)

    def _geometry(self, anchors: tf.Tensor) -> list[tf.Tensor]:
        """The anchors' boxes [B, M, 4] and strides [B, M, 1]."""
        grid, row, column = locate(tf.maximum(anchors, 0), self._shapes)
        firsts = tf.constant([(*g.first_box, g.stride) for g in self._grids], tf.float32)
        first, strides = tf.split(tf.gather(firsts, grid), [4, 1], -1)
        cells = tf.cast(tf.stack([column, row, column, row], -1), tf.float32)
        return [first + cells * strides, strides]

    def _all(self, maps: tf.Tensor, level: int) -> tf.Tensor:
        if self._config.pools_windows:
            return ps_window_pool(maps, self._config.windows[level], self._config.k)
        batch, height, width, channels = shape_of(maps)
        shapes = score_channels(self._config)
        maps = tf.reshape(maps, [batch, height * width, channels // shapes, shapes])
        return tf.reshape(tf.transpose(maps, [0, 3, 1, 2]), [batch, -1, channels // shapes])

    def _at(self, maps: dict[int, tf.Tensor], anchors: tf.Tensor) -> tf.Tensor:
        if not self._config.pools_windows:
            everything = tf.concat([self._all(x, level) for level, x in maps.items()], 1)
            return take_rows(everything, tf.maximum(anchors, 0))
        levels = [(x, self._config.windows[level]) for level, x in maps.items()]
        return pool_levels_at(levels, anchors, self._config.k)


def _best_of_each_lane(values: tf.Tensor, lanes: int, count: int) -> tf.Tensor:
    """Deals values [B, N] out to `lanes`, which divides N, and gives the places of each one's best
    `count`, all firsts before all seconds. That is nearly a sorted list of the best of all, in
    half the time and on every core."""
    batch, total = shape_of(values)
    dealt = tf.transpose(tf.reshape(values, [batch, total // lanes, lanes]), [0, 2, 1])
    count = at_most(total // lanes, count)
    places = tf.math.top_k(dealt, count).indices * lanes + tf.reshape(tf.range(lanes), [1, -1, 1])
    return tf.reshape(tf.transpose(places, [0, 2, 1]), [batch, lanes * count])
