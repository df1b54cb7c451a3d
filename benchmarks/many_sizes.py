"""Whether ever new image sizes stall a model or grow its memory. Takes the model, or none."""

import sys
import time

import numpy as np
from measuring import megabytes, print_table

import psrpn_tf

if __name__ == "__main__":
    model, rng, rows = psrpn_tf.load(*sys.argv[1:]), np.random.default_rng(0), []
    model.predict(np.zeros((1200, 1200, 3), np.uint8))
    for done in (100, 200, 300):
        times = []
        for size in rng.integers(16, 1200, (100, 2)):
            image = rng.integers(0, 256, (*size, 3), np.uint8)
            start = time.perf_counter()
            model.predict(image)
            times.append(1000 * (time.perf_counter() - start))
        rows.append(
            [done, *(f"{n:.0f}" for n in (np.median(times), max(times), megabytes("VmRSS")))]
        )
    print_table(["Sizes", "Median ms", "Slowest ms", "MB"], rows)
