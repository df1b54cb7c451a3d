"""Makes the headers and library of an installed TensorFlow a Bazel repository."""

_ASK = """
import json, tensorflow as tf
flags = tf.sysconfig.get_compile_flags()
print(json.dumps([tf.sysconfig.get_lib(), [flag[2:] for flag in flags if flag.startswith("-D")]]))
"""

_BUILD = """
cc_library(
    name = "tensorflow",
    srcs = ["libtensorflow_framework.so.2"],
    hdrs = glob(["include/**"]),
    defines = {defines},
    includes = ["include"],
    visibility = ["//visibility:public"],
)
"""

def _installed_tensorflow(context):
    answer = context.execute(["python3", "-c", _ASK])
    if answer.return_code:
        fail("python3 on the PATH cannot import TensorFlow:\n" + answer.stderr)
    folder, defines = json.decode(answer.stdout)
    for name in ("include", "libtensorflow_framework.so.2"):
        context.symlink(folder + "/" + name, name)
    context.file("BUILD", _BUILD.format(defines = defines))

installed_tensorflow = repository_rule(_installed_tensorflow, environ = ["PATH"], local = True)
