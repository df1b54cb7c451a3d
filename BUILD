# Builds the op that setup.py builds, against the TensorFlow of the Python on the PATH.
load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library")

COPTS = [
    "-O3",
    "-DNDEBUG",
    "-std=c++17",
    "-fvisibility=hidden",
]

cc_library(
    name = "cpu_kernels",
    srcs = [
        "custom_ops/row_arithmetic.h",
        "custom_ops/window_pool_cpu.cc",
    ],
    hdrs = [
        "custom_ops/window_geometry.h",
        "custom_ops/window_pool_cpu.h",
    ],
    copts = COPTS,
)

cc_binary(
    name = "window_pool.so",
    srcs = [
        "custom_ops/window_pool_cuda.h",
        "custom_ops/window_pool_kernels.cc",
        "custom_ops/window_pool_ops.cc",
    ],
    copts = COPTS,
    linkshared = True,
    deps = [
        ":cpu_kernels",
        "@tensorflow",
    ],
)
