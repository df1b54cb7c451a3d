"""TFLite, run by LiteRT."""

import threading
import zipfile
import zlib
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter

from psrpn_tf.modeling.engine import Engine, ModelInfo, Outputs

CHECKSUM = "crc32"


class TfLiteEngine(Engine):
    runtime, title = "ai_edge_litert", "LiteRT"

    def __init__(self, path: Path, threads: int) -> None:
        content = path.read_bytes()
        # TFLite's own way to attach files: a zip archive after the model.
        with zipfile.ZipFile(path) as archive:
            attached = {name: archive.read(name) for name in archive.namelist()}
            length = min(entry.header_offset for entry in archive.infolist())
        if CHECKSUM in attached and int(attached[CHECKSUM]) != zlib.crc32(content[:length]):
            raise ValueError("its checksum is wrong")
        self.info = ModelInfo.from_stored(lambda key: attached.get(f"{key}.json"))
        self._interpreter = Interpreter(model_content=content, num_threads=threads)
        self._interpreter.allocate_tensors()
        self._serve = self._interpreter.get_signature_runner()
        self.check_outputs(self._serve.get_output_details())
        self._lock = threading.Lock()  # an interpreter has one set of tensors

    def infer(self, image: np.ndarray) -> Outputs:
        with self._lock:
            out = self._serve(images=image[None])
        return {name: out[name] for name in self.result_names}


open_engine = TfLiteEngine
