"""What differs between a GPU and the CPU, on which the tests run."""

import ctypes
import functools
import hashlib
import subprocess
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor

from teacher.bridge import BUILD, Shape


def on_gpu() -> bool:
    return bool(torch.get_default_device().type == "cuda")


def pinned(rows: Tensor) -> Tensor:
    """A copy from these does not wait for the GPU."""
    return rows.pin_memory() if on_gpu() else rows


def wait() -> None:
    if on_gpu():
        torch.cuda.current_stream().synchronize()


def replayable(step: Callable[[], None]) -> Callable[[], None]:
    """The step as one CUDA graph. It is also taken twice now."""
    if not on_gpu():
        step()
        step()
        return step
    stream = torch.cuda.Stream()
    wait()
    with torch.cuda.stream(stream):
        step()
        step()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
        step()
    replay: Callable[[], None] = graph.replay
    return replay


def compile_kernels(side: int, shape: Shape, capability: tuple[int, int] | None) -> Path:
    source = Path(__file__).with_name("kernels.cu")
    command = ["c++", "-x", "c++", "-fPIC"]
    if capability:
        command = ["nvcc", "-arch=sm_{}{}".format(*capability), "-Xcompiler", "-fPIC"]
    sizes = {"SIDE": side, "WIDTH": shape.width, "HEARD": shape.heard, "REACH": shape.reach}
    command += ["-std=c++20", "-O2", "-shared", *(f"-D{name}={n}" for name, n in sizes.items())]
    digest = hashlib.sha256(source.read_bytes() + repr(command).encode()).hexdigest()
    library = BUILD / f"teacher-kernels-{digest[:12]}.so"
    if not library.exists():
        subprocess.run([*command, source, "-o", library], check=True)
    return library


@functools.cache
def _kernels(side: int, shape: Shape) -> ctypes.CDLL:
    capability = torch.cuda.get_device_capability() if on_gpu() else None
    return ctypes.CDLL(str(compile_kernels(side, shape, capability)))


def launch(name: str, side: int, shape: Shape, rows: int, *tensors: Tensor) -> None:
    """Runs a job of kernels.cu."""
    assert all(tensor.is_contiguous() for tensor in tensors)
    job = (ctypes.c_void_p * len(tensors))(*(tensor.data_ptr() for tensor in tensors))
    stream = ctypes.c_void_p(torch.cuda.current_stream().cuda_stream if tensors[0].is_cuda else 0)
    if error := getattr(_kernels(side, shape), name)(job, rows, stream):
        raise RuntimeError(f"the kernel {name} failed with CUDA error {error}")
