"""Weights by name, so that stored models outlive changes to the layers around them."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import keras
import numpy as np

# Format 1 left the weights where Keras puts them: under each layer's class name, by position.
_FORMAT_1_PARTS = {"fpn": "decoder", "box_head": "second_stage"}


class WeightHolder(keras.layers.Layer):
    """Inside a model that stores every weight by name, this layer stores none of its own."""

    stored_by_model = False

    def save_own_variables(self, store: Any) -> None:
        if not self.stored_by_model:
            super().save_own_variables(store)

    def load_own_variables(self, store: Any) -> None:
        if not self.stored_by_model:
            super().load_own_variables(store)


def named_weights(model: keras.Model) -> dict[str, keras.Variable]:
    """Such as "fpn.laterals.0.norm.gamma", in the order of `model.weights`."""
    names = {id(weight): name for name, _, weight in _walk_model(model)}
    return {names[id(weight)]: weight for weight in model.weights}


def format_1_paths(model: keras.Model) -> dict[str, str]:
    """Each weight's place in the HDF5 file of a format 1 model."""
    return {name: path for name, path, _ in _walk_model(model)}


def assign_by_name(weights: Mapping[str, keras.Variable], values: Mapping[str, Any]) -> None:
    """Changes nothing unless every weight has a value of its shape."""
    for name, weight in weights.items():
        if name not in values or tuple(values[name].shape) != tuple(weight.shape):
            raise ValueError(f"it has no {name} of shape {tuple(weight.shape)}")
    for name, weight in weights.items():
        weight.assign(np.asarray(values[name]))


def weight_holders(layer: keras.layers.Layer) -> Iterator[WeightHolder]:
    if isinstance(layer, WeightHolder):
        yield layer
    for _, _, child in _children(layer):
        yield from weight_holders(child)


def _walk_model(model: keras.Model) -> Iterator[tuple[str, str, keras.Variable]]:
    for layer in model.layers:
        group = _FORMAT_1_PARTS.get(layer.name, _class_key(layer))
        yield from _walk(layer, layer.name, f"layers/{group}")


def _walk(layer: keras.Layer, name: str, path: str) -> Iterator[tuple[str, str, keras.Variable]]:
    children = list(_children(layer))
    inherited = {id(weight) for _, _, child in children for weight in child.weights}
    own = (weight for weight in layer.weights if id(weight) not in inherited)
    for number, weight in enumerate(own):
        yield f"{name}.{weight.name}", f"{path}/vars/{number}", weight
    for child_name, child_path, child in children:
        yield from _walk(child, f"{name}.{child_name}", f"{path}/{child_path}")


def _children(layer: keras.layers.Layer) -> Iterator[tuple[str, str, keras.layers.Layer]]:
    def inside(value: Any, name: str, path: str) -> Iterator[tuple[str, str, keras.layers.Layer]]:
        if isinstance(value, keras.layers.Layer):
            yield name, path, value
        elif isinstance(value, list):
            kinds = ["container" if isinstance(each, list) else _class_key(each) for each in value]
            for n, (each, kind) in enumerate(zip(value, kinds, strict=True)):
                repeat = f"_{kinds[:n].count(kind)}".removesuffix("_0")
                yield from inside(each, f"{name}.{n}", f"{path}/{kind}{repeat}")

    for attribute, value in vars(layer).items():
        if not attribute.startswith("_"):
            yield from inside(value, attribute, attribute)


def _class_key(value: object) -> str:
    """Keras's snake case, in which MobileNetV4Small is mobile_net_v4_small."""
    return re.sub(r"(?<=.)(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])", "_", type(value).__name__).lower()
