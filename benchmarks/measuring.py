"""What the benchmarks share. It imports neither TensorFlow nor psrpn_tf, so peers can use it."""

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument(
        "--peer-python", default=sys.executable, help="a Python with torchvision and transformers"
    )
    return made


def timed(work: Callable[[], Any], seconds: float = 2, least: int = 5) -> dict[str, float]:
    """Milliseconds a call, after two calls to warm up."""
    work(), work()
    times: list[float] = []
    while len(times) < least or sum(times) < 1000 * seconds:
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return {
        "median": statistics.median(times),
        "p95": statistics.quantiles(times, n=20, method="inclusive")[-1],
        "per_second": 1000 / statistics.mean(times),
    }


def megabytes(field: str = "VmHWM") -> float:
    """This process's peak, or with "VmRSS" its memory now. getrusage would count its parent's."""
    status = Path("/proc/self/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) / 1024


def in_process(python: str, script: str, *arguments: object) -> Any:
    """Runs a script of this folder, which prints JSON on its last line."""
    command = [python, str(Path(__file__).with_name(script)), *map(str, arguments)]
    return json.loads(subprocess.check_output(command, text=True).splitlines()[-1])


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print()
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)
