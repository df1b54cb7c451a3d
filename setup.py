"""Builds the window pooling op. Everything else about the package is in pyproject.toml."""

import os
import re
import shutil
import subprocess
from importlib.metadata import version
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# The library loads only in the TensorFlow minor version that built it, so its name says which.
TENSORFLOW = "_".join(version("tensorflow").split(".")[:2])
WITH_CUDA = os.environ.get("PSRPN_CUDA") == "1"


class BuildOp(build_ext):
    def get_ext_filename(self, fullname: str) -> str:
        return os.path.join(*fullname.split(".")) + ".so"

    def build_extension(self, ext: Extension) -> None:
        import tensorflow as tf

        # Without a compiler the package runs on stock ops; a compiler that fails is an error.
        ext.optional = not WITH_CUDA and not shutil.which(self.compiler.compiler_cxx[0])
        include = tf.sysconfig.get_include()
        ext.extra_compile_args = [
            *("-O3", "-g0", "-DNDEBUG", "-std=c++17", "-fvisibility=hidden", "-isystem", include),
            *tf.sysconfig.get_compile_flags(),
        ]
        ext.extra_link_args = tf.sysconfig.get_link_flags()
        if WITH_CUDA:
            self.add_cuda(ext, include)
        super().build_extension(ext)

    def add_cuda(self, ext: Extension, include: str) -> None:
        nvcc = shutil.which("nvcc")
        if nvcc is None:
            raise SystemExit("PSRPN_CUDA=1 needs nvcc on the PATH")
        kernels = Path(self.build_temp, "window_pool_cuda.o")
        kernels.parent.mkdir(parents=True, exist_ok=True)
        flags = ["-O3", "-std=c++17", "-arch=all-major", "-Xcompiler=-fPIC"]
        compiling = [nvcc, *flags, "-c", "custom_ops/window_pool_cuda.cu", "-o", str(kernels)]
        self.spawn(compiling)
        ext.extra_objects = [str(kernels)]
        cuda_headers = f"{include}/third_party/gpus/cuda/include"
        ext.extra_compile_args += ["-DPSRPN_CUDA", "-isystem", cuda_headers]
        # Only nvcc knows where its libraries are: on the PATH it may be a wrapper script.
        plan = subprocess.check_output(
            [*compiling, "--dryrun"], stderr=subprocess.STDOUT, text=True
        )
        # First and hidden, or the kernels bind silently to the CUDA version inside TensorFlow.
        runtime = [*re.findall(r'"(-L[^"]+)"', plan), "-lcudart_static"]
        ext.extra_link_args[:0] = [*runtime, "-Wl,--exclude-libs,ALL"]


setup(
    ext_modules=[
        Extension(
            f"psrpn_tf.ops._window_pool_tf{TENSORFLOW}",
            sources=[f"custom_ops/window_pool_{part}.cc" for part in ("cpu", "ops", "kernels")],
            depends=sorted(map(str, Path("custom_ops").glob("*.h"))),
            language="c++",
        )
    ],
    cmdclass={"build_ext": BuildOp},
)
