"""A SavedModel for stock TF Serving."""

from pathlib import Path

import numpy as np
import tensorflow as tf

from psrpn_tf.deploy.encoded_images import decode_upright
from psrpn_tf.deploy.formats import Options
from psrpn_tf.deploy.graph import portable_function
from psrpn_tf.inference.engines.savedmodel import EXTRA_ASSETS
from psrpn_tf.modeling.model import ProposalModel


def write(model: ProposalModel, path: Path, options: Options) -> None:
    propose = portable_function(model, None)
    width, height = options.input_size or (160, 120)

    def one_file(data: tf.Tensor) -> dict[str, tf.Tensor]:
        return {name: out[0] for name, out in propose(decode_upright(data)[None]).items()}

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string, "image_bytes")], autograph=False)
    def serve_bytes(image_bytes: tf.Tensor) -> dict[str, tf.Tensor]:
        outputs = propose.get_concrete_function().structured_outputs
        kinds = {name: out.dtype for name, out in outputs.items()}
        return tf.map_fn(one_file, image_bytes, fn_output_signature=kinds)

    default = portable_function(model, None, options.input_size) if options.input_size else propose
    signatures = {"serving_default": default, "serve_bytes": serve_bytes}
    tf.saved_model.save(tf.Module(), str(path), signatures)
    _write_warm_up(path / EXTRA_ASSETS / "tf_serving_warmup_requests", height, width)
    for key, value in options.stored_info(model).items():
        (path / EXTRA_ASSETS / f"{key}.json").write_text(value)


def _write_warm_up(path: Path, height: int, width: int) -> None:
    image = np.zeros((height, width, 3), np.uint8)
    requests = [
        ("serving_default", "images", image[None]),
        ("serve_bytes", "image_bytes", [tf.io.encode_jpeg(image).numpy()]),
    ]
    path.parent.mkdir()
    with tf.io.TFRecordWriter(str(path)) as writer:
        for signature, name, value in requests:
            # Four nested messages do not earn a dependency on TF Serving's protos and on gRPC.
            tensor = tf.make_tensor_proto(value).SerializeToString()
            model_spec = _field(1, _field(3, signature.encode()))
            inputs = _field(2, _field(1, name.encode()) + _field(2, tensor))
            writer.write(_field(6, _field(1, model_spec + inputs)))  # predict_log { request { } }


def _field(number: int, content: bytes) -> bytes:
    """One length-delimited protobuf field: field 1 of a stock message, renumbered."""
    return bytes([number << 3 | 2]) + tf.train.BytesList(value=[content]).SerializeToString()[1:]
