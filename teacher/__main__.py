"""python3 -m teacher --help"""

import argparse
import io
import os
import pickle
import sys
from pathlib import Path

import torch

from teacher import bridge, resnet, stages, student
from teacher.distilling import Distiller
from teacher.teaching import Teacher

FILE_VERSION = 1


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python3 -m teacher",
        description="Train a deep network by self-play, and distil the engine's network from it",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument("--games", type=Path, nargs="+", help="a new teacher first imitates these")
    start.add_argument("--from", dest="start", type=Path, help="the teacher of an earlier run")
    parser.add_argument("--out", type=Path, required=True, help="a new folder for the results")
    for stage, minutes in {"imitate": 2.5, "improve": 12, "distil": 2}.items():
        parser.add_argument(f"--{stage}", type=float, default=minutes, help="minutes of this stage")
    for name, default, meaning in [
        ("blocks", 8, "of a new teacher"),
        ("channels", 128, "of a new teacher"),
        *((name, n, "of the engine's network") for name, n in bridge.Shape()._asdict().items()),
        ("batch", 1024, "the teacher's samples for each step"),
        ("room", 50_000_000, "positions kept of each kind; each takes 600 bytes in all"),
        ("seed", 1, "give each run its own"),
    ]:
        parser.add_argument(f"--{name}", type=int, default=default, help=meaning)
    parser.add_argument(
        "--device", choices=["cuda", "cpu"], default="cuda", help="cpu is for tests"
    )
    return parser.parse_args()


def read_teacher(path: Path) -> resnet.Weights:
    # Given the path of a file that is cut short, PyTorch says only "Invalid argument".
    content = io.BytesIO(path.read_bytes())
    try:
        stored = torch.load(content, map_location=torch.get_default_device())
    except (pickle.UnpicklingError, EOFError, LookupError, RuntimeError, ValueError) as error:
        raise bridge.InputError(f"{path} is damaged, or is not a teacher") from error
    if not isinstance(stored, dict) or stored.get("version") != FILE_VERSION:
        raise bridge.InputError(f"{path} is not a teacher of version {FILE_VERSION}")
    return {name: weight.float() for name, weight in stored["weights"].items()}


def write_teacher(teacher: Teacher, path: Path) -> None:
    weights = {name: weight.half().cpu() for name, weight in teacher.mean.items()}
    torch.save({"version": FILE_VERSION, "weights": weights}, path)
    print("Wrote {}. Losses: value {:.4f}, policy {:.3f}".format(path, *teacher.losses), flush=True)


def run(options: argparse.Namespace) -> None:
    if options.device == "cuda" and not torch.cuda.is_available():
        raise bridge.InputError("PyTorch finds no CUDA device")
    torch.set_default_device(options.device)
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")
    threads = max((os.cpu_count() or 1) - 1, 1)
    scale = stages.Scale(options.batch, options.room, options.seed, threads)
    # A shape that the engine cannot run is refused now, and not after the hours.
    distiller = Distiller(bridge.Shape(*(getattr(options, name) for name in bridge.Shape._fields)))
    student.network_file(distiller.network())

    if options.start:
        teacher = Teacher(read_teacher(options.start))
    else:
        teacher = Teacher(resnet.new_weights(options.blocks, options.channels))
    options.out.mkdir(parents=True)
    if options.games:
        stages.imitate(teacher, options.games, 60 * options.imitate, scale)
        write_teacher(teacher, options.out / "imitator.pt")
    labelled = stages.improve(teacher, 60 * options.improve, scale)
    write_teacher(teacher, options.out / "teacher.pt")
    stages.distil(distiller, labelled, 60 * options.distil, scale)
    path = options.out / "network.net"
    path.write_bytes(student.network_file(distiller.for_the_engine()))
    print("Wrote {}. Losses: value {:.4f}, policy {:.3f}".format(path, *distiller.losses))


if __name__ == "__main__":
    try:
        run(parse_arguments())
    except (bridge.InputError, OSError) as error:
        sys.exit(f"teacher: {error}")
