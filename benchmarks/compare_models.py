"""Times `predict` of several models on one photo, in turns, against the first."""

import argparse
import functools
import statistics

from measuring import print_table, timed
from skimage import data

import psrpn_tf

# Many short turns, so that a shared machine's slow spells fall on every model alike.
ROUNDS = 30


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("models", nargs="+", help="names, .keras files or exports")
    names = options.parse_args().models
    photo = data.stereo_motorcycle()[0]
    calls = [functools.partial(psrpn_tf.load(name).predict, photo) for name in names]
    rounds = [[timed(call, 0, 3)["median"] for call in calls] for _ in range(ROUNDS)]
    times = [statistics.median(each) for each in zip(*rounds, strict=True)]
    rows = ([n, f"{ms:.1f}", f"{ms / times[0]:.2f}×"] for n, ms in zip(names, times, strict=True))
    print_table(["Model", "ms", "Time against the first"], rows)


if __name__ == "__main__":
    main()
