"""A SavedModel, run by TensorFlow."""

from pathlib import Path

import numpy as np
import tensorflow as tf

from psrpn_tf.modeling.engine import Engine, ModelInfo, Outputs

EXTRA_ASSETS = "assets.extra"


class SavedModelEngine(Engine):
    runtime, title = "tensorflow", "TensorFlow"

    def __init__(self, path: Path, threads: int) -> None:
        self._loaded = tf.saved_model.load(str(path))
        self._serve = self._loaded.signatures["serving_default"]
        attached = {file.stem: file for file in (path / EXTRA_ASSETS).glob("*.json")}
        self.info = ModelInfo.from_stored(
            lambda k: attached[k].read_text() if k in attached else None
        )
        self.check_outputs(self._serve.structured_outputs)

    def infer(self, image: np.ndarray) -> Outputs:
        out = self._serve(images=tf.constant(image[None]))
        return {name: out[name].numpy() for name in self.result_names}


open_engine = SavedModelEngine
