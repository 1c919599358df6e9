"""Builds a libcublas.so.12, which JCublas needs, whose functions jump to those of cuBLAS 13."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

from contest import emit

OLD = "libcublas.so.12"
NEW = "libcublas.so.13"


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def find_new() -> Path | None:
    """On the library path, in a toolkit, or in the wheel that PyTorch brings."""
    folders = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    folders += [os.environ.get("CUDA_HOME", "/usr/local/cuda") + "/lib64"]
    folders += ["/usr/lib/x86_64-linux-gnu", "/usr/lib64"]
    folders += [folder + "/nvidia/cu13/lib" for folder in sys.path]
    paths = (Path(folder, NEW).absolute() for folder in folders if folder)
    return next((path for path in paths if path.exists()), None)


def build(library: Path, folder: Path) -> None:
    """A link would not do: JCublas asks for each function under the old library's version."""
    listing = subprocess.check_output(["nm", "--dynamic", "--defined-only", library], text=True)
    symbols = (line.split() for line in listing.splitlines())
    names = [name.split("@")[0] for _, kind, name in symbols if kind == "T"]
    source, versions = folder / "shim.s", folder / "shim.map"
    source.write_text(
        "".join(
            f".symver new_{name}, {name}@{NEW}\n"
            f".globl old_{name}\n"
            f".type old_{name}, @function\n"
            f".symver old_{name}, {name}@{OLD}\n"
            f"old_{name}: jmp new_{name}@PLT\n"
            for name in names
            if name.startswith("cublas")
        )
    )
    versions.write_text(f"{OLD} {{ global: cublas*; local: *; }};\n")
    options = f"-Wl,-soname,{OLD},--version-script,{versions},-rpath,{library.parent}"
    command = ["cc", "-shared", "-nostdlib", "-Wl,-z,noexecstack", options, str(source)]
    subprocess.run([*command, str(library), "-o", str(folder / OLD)], check=True)


def provide(folder: Path) -> str:
    """Says what was done."""
    if loads(OLD):
        return "the host has cuBLAS 12"
    library = find_new()
    if library is None:
        return "none: found neither cuBLAS 12 nor 13"
    if not (shutil.which("cc") and shutil.which("nm")):
        return "none: the shim over cuBLAS 13 needs cc and nm"
    build(library, folder)
    return f"a shim over {library}, which answers as version {major_version(folder / OLD)}"


def major_version(shim: Path) -> int:
    """Asks under the old version, as JCublas does. A plain lookup would go round the shim."""
    lookup = ctypes.CDLL(None).dlvsym
    lookup.argtypes = [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p]
    lookup.restype = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_void_p)
    get_property = lookup(ctypes.CDLL(str(shim))._handle, b"cublasGetProperty", OLD.encode())
    major = ctypes.c_int()
    get_property(0, ctypes.byref(major))
    return major.value


if __name__ == "__main__":
    emit(cublas=provide(Path(sys.argv[1])))
