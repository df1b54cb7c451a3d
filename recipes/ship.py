"""Writes the two exports that the Predictor runs, beside a shipped model's .keras file."""

import argparse

import psrpn_tf
from psrpn_tf.deploy.exporting import calibration_images, export
from psrpn_tf.deploy.formats import Options
from psrpn_tf.modeling.catalogue import SHIPPED
from psrpn_tf.process import output_held_back, start_tensorflow

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="such as objects")
    parser.add_argument("photos", help="training photos, to calibrate int8 on")
    arguments = parser.parse_args()
    start_tensorflow()
    model = psrpn_tf.load(path := SHIPPED / f"{arguments.name}.keras")
    size = model.info.size, model.info.size
    photos = calibration_images(arguments.photos, None)
    # int8 moves a detector's boxes too much for a default.
    fastest = "fp16" if model.classes else "int8"
    for name, suffix, precision in ("openvino", ".xml", fastest), ("tflite", ".tflite", "fp16"):
        options = Options(precision, photos, size)
        with output_held_back():
            summary = export(model, name, path.with_suffix(suffix), options)
        print(summary)
