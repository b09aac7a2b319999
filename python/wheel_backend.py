"""Makes the wheel, for pip and for `./run package wheel`. It needs nothing from a package index."""

from __future__ import annotations

import base64
import hashlib
import platform
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def _project_version() -> str:
    return str(
        re.findall(r"project\(fivefold VERSION ([\d.]+)", (ROOT / "CMakeLists.txt").read_text())[0]
    )


def _platform_tag(library: bytes) -> str:
    """The library needs glibc alone, and names the versions of it that it uses."""
    minor = max(int(found) for found in re.findall(rb"\0GLIBC_2\.(\d+)", library))
    return f"manylinux_2_{minor}_{platform.machine()}"


def _record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def write_wheel(library_path: Path, licenses: Path, folder: Path) -> Path:
    version, library = _project_version(), library_path.read_bytes()
    tag = f"py3-none-{_platform_tag(library)}"
    info = f"fivefold-{version}.dist-info"
    sources = sorted(path for path in (ROOT / "python/fivefold").iterdir() if path.is_file())
    files = {f"fivefold/{path.name}": path.read_bytes() for path in sources}
    files["fivefold/libfivefold.so"] = library
    for path in [ROOT / "LICENSE", *sorted(licenses.iterdir())]:
        files[f"{info}/licenses/{path.name}"] = path.read_bytes()
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: fivefold\nVersion: {version}\nLicense: MIT\n"
        "Summary: A five-in-a-row engine, solver and book for Gomoku, Renju and Caro\n"
        "Requires-Python: >=3.10\nDescription-Content-Type: text/markdown\n\n"
    ).encode() + (ROOT / "docs/packages.md").read_bytes()
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: fivefold\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    )
    record = "".join(_record_line(*file) for file in files.items()) + f"{info}/RECORD,,\n"
    files[f"{info}/RECORD"] = record.encode()

    path = folder / f"fivefold-{version}-{tag}.whl"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
    return path


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: str | None = None
) -> str:
    """The hook of PEP 517."""
    made = subprocess.run(
        [ROOT / "run", "package", "wheel"], check=True, stdout=subprocess.PIPE, text=True
    )
    return Path(shutil.copy(made.stdout.splitlines()[-1], wheel_directory)).name


if __name__ == "__main__":
    print(write_wheel(*map(Path, sys.argv[1:])))
