"""Picks the tf.distribute strategy, and lets its workers agree."""

import os

import tensorflow as tf

from psrpn_tf.errors import blaming


class Cluster:
    """Several machines if TF_CONFIG says so, otherwise every local GPU, otherwise one device."""

    def __init__(self) -> None:
        self.is_chief, self.workers = True, 1
        devices = tf.config.list_logical_devices
        if os.environ.get("TF_CONFIG"):
            with blaming("TF_CONFIG", ValueError, KeyError, AttributeError):
                self.strategy = tf.distribute.MultiWorkerMirroredStrategy()
            self.is_chief = self.strategy.extended.should_checkpoint
            jobs = self.strategy.cluster_resolver.cluster_spec().as_dict()
            self.workers = len(jobs.get("chief", [])) + len(jobs.get("worker", []))
        elif len(local := devices("GPU") or devices("CPU")) > 1:
            self.strategy = tf.distribute.MirroredStrategy([device.name for device in local])
        else:
            self.strategy = tf.distribute.get_strategy()
        self._sum = tf.function(self._summed, autograph=False)

    def total(self, value: int) -> int:
        """The sum over all replicas of each worker's `value`. Every worker must call this."""
        return int(self._sum(tf.constant(value, tf.int64))) if self.workers > 1 else value

    def _summed(self, value: tf.Tensor) -> tf.Tensor:
        return self.strategy.reduce("SUM", self.strategy.run(tf.identity, (value,)), axis=None)
