"""Set a checkout up to play or to test: system libraries, .venv, and the pinned packages.

It runs on a bare Python, and does nothing when all is in place.
"""

from __future__ import annotations

import ctypes.util
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
VENV = PROJECT / ".venv"
PYTHON = VENV / ("Scripts" if os.name == "nt" else "bin") / "python"

DRAWING = ["libgl1", "libegl1", "libgl1-mesa-dri", "libx11-6", "libxext6", "libxrender1", "libfontconfig1"]
SIMPLEAUDIO = ["gcc", "libc6-dev", "libasound2-dev"]
TESTING = ["xvfb", "x11-xkb-utils", "xdotool", "pulseaudio", "pulseaudio-utils", "libasound2-plugins"]
TESTING += ["fonts-dejavu-core", "fonts-motoya-l-cedar"]  # Arabic and Hebrew, and Japanese
UNUSED = r"[/\\](tests|jax|jaxlib|scipy)[/\\]"  # MediaPipe asks for JAX and SciPy, and never imports them
EXTRAS = {
    "sound": "simpleaudio could not be built, so miniaudio will play the voices.",
    "hands": "MediaPipe could not be installed, so there will be no hand tracking.",
}


def main(job: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  # this file is run before any version is enforced
        sys.exit(f"La Fabrik needs Python 3.11 or later. Name one: make {job} PYTHON=python3.11")
    install_system(
        DRAWING + graphviz_packages() + SIMPLEAUDIO + python_packages() + (TESTING if job == "test" else [])
    )
    install_project(testing=job == "test")


def graphviz_packages() -> list[str]:
    """Looked for as a library, since the package's name differs between releases, and apt knows both."""
    return [] if ctypes.util.find_library("gobject-2.0") else ["libglib2.0-0"]


def python_packages() -> list[str]:
    """Debian ships its Python without the means to make a virtual environment or to build a module."""
    python = f"python{sys.version_info.major}.{sys.version_info.minor}"
    has_venv = importlib.util.find_spec("ensurepip") is not None
    has_headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    return [f"{python}-venv"] * (not has_venv) + [f"{python}-dev"] * (not has_headers)


def install_system(packages: list[str]) -> None:
    if not (shutil.which("dpkg-query") and shutil.which("apt-get")):
        return
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n", *packages]
    known = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    missing = [package for package in packages if f"{package} installed" not in known]
    if not missing:
        return
    say(f"Installing system packages: {' '.join(missing)}")
    apt = ["sudo"] * (os.geteuid() != 0) + ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds([*apt, "update"])  # one unreachable source fails this, and the install may still work
    if not succeeds([*apt, "install", "--yes", "--no-install-recommends", *missing], quiet=True):
        say(f"That failed. Going on without them; as root, run: apt-get install {' '.join(missing)}")


def install_project(*, testing: bool) -> None:
    pins = b"".join((PROJECT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(pins + os.fsencode(PROJECT)).hexdigest()
    stamp = VENV / ("installed-to-test" if testing else "installed-to-play")
    if stamp.exists() and stamp.read_text() == wanted:
        return
    say("Installing the pinned packages in .venv")
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    usable = succeeds([*pip, "--version"], quiet=True)
    if not usable and not succeeds([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("The virtual environment could not be made. The message above says why.")
    install = [*pip, "install", "--no-compile", "--constraint", "constraints.txt", "--editable"]
    if succeeds([*install, ".[dev,all]" if testing else ".[all]"]):
        stamp.write_text(wanted)
    elif not succeeds([*install, ".[dev]" if testing else "."]):
        sys.exit("The packages could not be installed. The message above says why.")
    else:
        for extra, loss in EXTRAS.items():
            if not succeeds([*install, f".[{extra}]"]):
                say(loss)
    # On every core, which pip would not use.
    succeeds([str(PYTHON), "-m", "compileall", "-qq", "-j", "0", "-x", UNUSED, "fabrik", VENV.name])
    if not testing and sys.stdin.isatty():  # it asks, and only if MediaPipe came without the model
        succeeds([str(PYTHON), "-m", "fabrik", "hands", "--get-model"])


def succeeds(command: list[str], *, quiet: bool = False) -> bool:
    try:
        return not subprocess.run(
            command, cwd=PROJECT, stdout=subprocess.DEVNULL if quiet else None
        ).returncode
    except OSError:
        return False


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
