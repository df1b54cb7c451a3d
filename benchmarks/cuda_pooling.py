"""Times the CUDA kernels beside torchvision's ps_roi_pool. It needs nvcc, a GPU and torchvision,
but no TensorFlow."""

import re
import subprocess
from collections.abc import Callable
from pathlib import Path

import torch
import torchvision
from measuring import print_table, timed
from peers import window_rois

# The first case of custom_ops/check_cuda.cc: the paper's finest level at 640×640.
SIDE, CHOSEN, REPEATS = 160, 1000, 20
WINDOWS = [[8, 8], [4, 8], [8, 4], [3, 9], [9, 3], [4, 4], [2, 4], [4, 2]]


def milliseconds(work: Callable[[], object]) -> float:
    """As the check times its kernels: several launches, then one wait."""

    def launches() -> None:
        for _ in range(REPEATS):
            work()
        torch.cuda.synchronize()

    return timed(launches, 0.5)["median"] / REPEATS


def forward_and_backward(rois: torch.Tensor) -> list[float]:
    maps = torch.randn(1, 80, SIDE, SIDE, device="cuda", requires_grad=True)

    def pool() -> torch.Tensor:
        return torchvision.ops.ps_roi_pool(maps, rois, 4).mean((2, 3))

    pooled = pool()
    grad = torch.randn_like(pooled)
    return [
        milliseconds(pool),
        milliseconds(lambda: torch.autograd.grad(pooled, maps, grad, retain_graph=True)),
    ]


if __name__ == "__main__":
    root = Path(__file__).parents[1]
    print(report := subprocess.check_output(["make", "-s", "cuda-check"], cwd=root, text=True))
    ours = re.findall(r"(\w+) +([\d.]+) ms", report)[:4]
    everywhere = window_rois(WINDOWS, SIDE).cuda()
    chosen = everywhere[torch.randperm(len(everywhere))[:CHOSEN]]
    theirs = [*forward_and_backward(everywhere), *forward_and_backward(chosen)]
    rows = (
        (kernel, ms, f"{peer:.3f}", f"{peer / float(ms):.1f}×")
        for (kernel, ms), peer in zip(ours, theirs, strict=True)
    )
    print(torch.cuda.get_device_name())
    print_table(["Kernel", "ms", "torchvision's ms", "Speed against torchvision"], rows)
