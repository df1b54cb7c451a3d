load("//:custom_ops/tensorflow.bzl", "installed_tensorflow")

installed_tensorflow(name = "tensorflow")
