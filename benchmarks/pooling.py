"""Times pooling all 228,950 anchors of a 640×640 image, five outputs each."""

import json
from collections.abc import Callable

import tensorflow as tf
from measuring import in_process, parser, print_table, timed

from psrpn_tf.config import PAPER_WINDOWS
from psrpn_tf.ops import compiled, stock


def time_form(pool: Callable) -> float:
    maps = [tf.random.normal([1, 640 >> level, 640 >> level, 80]) for level in PAPER_WINDOWS]
    windows = list(map(tuple, PAPER_WINDOWS.values()))
    run = tf.function(lambda *maps: [pool(*level, 4) for level in zip(maps, windows, strict=True)])
    traced = run.get_concrete_function(*maps)
    assert sum(pooled.shape[1] for pooled in traced(*maps)) == 228_950
    return timed(lambda: traced(*maps))["median"]


if __name__ == "__main__":
    python = parser(__doc__).parse_args().peer_python
    times = {
        "compiled op": time_form(compiled.pool),
        "stock convolutions": time_form(stock.pool),
        "torchvision ps_roi_pool": in_process(
            python, "peers.py", "ps_roi_pool", json.dumps(PAPER_WINDOWS)
        )["median"],
    }
    rows = ((name, f"{ms:.2f}", f"{ms / times['compiled op']:.1f}×") for name, ms in times.items())
    print_table(["Form", "ms", "Time against the op"], rows)
