"""What this machine has."""

import os
import platform
from pathlib import Path


def usable_cores() -> int:
    return os.process_cpu_count() or 1


def is_x86() -> bool:
    return platform.machine().lower() in ("x86_64", "amd64")


def cpu_has_bfloat16() -> bool:
    info = Path("/proc/cpuinfo")
    return info.exists() and "avx512_bf16" in info.read_text()


def has_nvidia_card() -> bool:
    """Whether its driver shows one, on Linux or under WSL."""
    return Path("/dev/nvidiactl").exists() or Path("/usr/lib/wsl/lib/libcuda.so.1").exists()
