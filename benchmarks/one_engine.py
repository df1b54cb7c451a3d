"""Times one model file through `psrpn_tf.load(...).predict`, in a process of its own."""

import json
import sys

import numpy as np
from measuring import megabytes, timed

import psrpn_tf

if __name__ == "__main__":
    model, results = psrpn_tf.load(sys.argv[1]), []
    for path in sys.argv[2:]:
        image = np.load(path)
        results.append(timed(lambda image=image: model.predict(image)) | {"peak": megabytes()})
    print(json.dumps(results))
