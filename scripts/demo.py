"""Runs the shipped model on a photo that comes with scikit-image, and draws the best boxes."""

import sys
from importlib.resources import files

from psrpn_tf import predict

if __name__ == "__main__":
    photo = files("skimage") / "data" / "astronaut.png"
    sys.exit(predict.main([str(photo), "--draw", sys.argv[1]]))
