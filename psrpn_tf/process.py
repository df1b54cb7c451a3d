"""Changes to the whole process. Only commands and scripts make them; the library never does."""

import ctypes
import gc
import os
import platform
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from psrpn_tf.extras import require

_M_TRIM_THRESHOLD, _M_MMAP_MAX, _M_ARENA_MAX = -1, -4, -8


def start_tensorflow(purpose: str = "this") -> None:
    """Imports TensorFlow without its start-up chatter. Set TF_CPP_MIN_LOG_LEVEL to see it."""
    require("tensorflow", purpose)
    if "tensorflow" in sys.modules or "TF_CPP_MIN_LOG_LEVEL" in os.environ:
        return
    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
    with output_held_back(), _collector_paused():
        import tensorflow as tf

    tf.get_logger().setLevel("ERROR")


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A fifth of TensorFlow's import is spent looking for garbage among its new modules."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def output_held_back() -> Iterator[None]:
    """Hides what native libraries print, by pointing the process's own streams at a file."""
    with tempfile.TemporaryFile() as sink:
        originals = {stream: os.dup(stream) for stream in (1, 2)}
        _redirect(dict.fromkeys(originals, sink.fileno()))
        try:
            yield
        finally:
            _redirect(originals)
            for original in originals.values():
                os.close(original)


def _redirect(targets: dict[int, int]) -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    for stream, target in targets.items():
        os.dup2(target, stream)


def keep_freed_memory() -> None:
    """glibc hands large blocks back to the system, and each step then faults them in again."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)
        mallopt(_M_MMAP_MAX, 0)
        mallopt(_M_ARENA_MAX, 1)
