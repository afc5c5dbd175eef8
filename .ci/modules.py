"""What the compiler's tools need in order to load the package's modules without SwiftPM."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# What `swift build` leaves behind.
BUILD = ROOT / ".build/debug"


def run(*command: object) -> str:
    """The command's output. If it fails, so does the script."""
    result = subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        sys.exit(f"{result.stdout}{command[0]} exited {result.returncode}")
    return result.stdout


def library_flags(package: Path, option: str) -> list[str]:
    """What pkg-config says of a package's system libraries."""
    names = re.findall(r'pkgConfig: "([^"]+)"', (package / "Package.swift").read_text())
    return run("pkg-config", option, "fontconfig", *names).split()


def c_module_flags(package: Path, scratch: Path) -> list[str]:
    """Search paths for a package's C modules. Those with no module map get one in `scratch`."""
    folders = [path.parent for path in package.glob("Sources/**/module.modulemap")]
    for headers in package.glob("Sources/**/include"):
        folder = scratch / "maps" / headers.parent.name
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "module.modulemap").write_text(f'module {folder.name} {{ umbrella "{headers}" export * }}\n')
        folders.append(folder)
    return [f"-I{folder}" for folder in folders] + library_flags(package, "--cflags-only-I")


def built_module_flags(scratch: Path) -> list[str]:
    """Search paths for the modules of the debug build."""
    return [f"-I{BUILD / 'Modules'}", *c_module_flags(ROOT, scratch)]
