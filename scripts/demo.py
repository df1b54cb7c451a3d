"""Runs the default model in Keras, and so through the compiled op, on a photo that comes with
scikit-image, and draws its boxes."""

import sys
from importlib.resources import files

from psrpn_tf import predict
from psrpn_tf.modeling.catalogue import find_model

if __name__ == "__main__":
    photo = files("skimage") / "data" / "astronaut.png"
    sys.exit(predict.main([str(photo), "--model", str(find_model(None)), "--draw", sys.argv[1]]))
