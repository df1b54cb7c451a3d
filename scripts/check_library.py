"""Loads a build of the op by its path and pools with it. With --cuda it must hold GPU kernels."""

import sys

import numpy as np
import tensorflow as tf
from tensorflow.python.framework import kernels

if __name__ == "__main__":
    library = tf.load_op_library(sys.argv[1])
    pooled = library.ps_window_pool(np.arange(6, dtype="float32").reshape(1, 2, 3, 1), [2], [2], 1)
    np.testing.assert_allclose(np.ravel(pooled), [2, 3])
    for op in ("PsWindowPool", "PsWindowPoolAt", "PsWindowPoolGrad", "PsWindowPoolAtGrad"):
        devices = {each.device_type for each in kernels.get_registered_kernels_for_op(op).kernel}
        assert devices == ({"CPU", "GPU"} if "--cuda" in sys.argv else {"CPU"}), (op, devices)
    print(f"{sys.argv[1]} loads and pools")
