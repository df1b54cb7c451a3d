"""Encoders. A new one subclasses Backbone and joins this table and `ModelConfig.backbone`."""

from collections.abc import Callable
from functools import partial

from psrpn_tf.modeling.backbones.backbone import Backbone
from psrpn_tf.modeling.backbones.mobilenet import MobileNetV4Small
from psrpn_tf.modeling.backbones.resnet import ResNet
from psrpn_tf.modeling.backbones.vgg import VGG16

BACKBONES: dict[str, Callable[..., Backbone]] = {
    "resnet18": partial(ResNet, 18),
    "resnet34": partial(ResNet, 34),
    "resnet50": partial(ResNet, 50),
    "mobilenetv4_small": MobileNetV4Small,
    "vgg16": VGG16,
}
