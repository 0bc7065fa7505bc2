"""Pinned programs for local models and the benchmark, each installed into .tools/ on first use."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from valkompass.errors import user_error

SCRIPTS = Path(__file__).resolve().parent
TOOLS = SCRIPTS.parent / ".tools"

OLLAMA = "ollama=0.24.0=cpu*"
# Later builds on conda-forge leave out convert_hf_to_gguf.py.
LLAMA_CPP = "llama.cpp=8646=cpu*"
NODE = "nodejs=24.16.0"


def ollama() -> Path:
    return from_conda_forge(OLLAMA) / "ollama"


def llama_server() -> Path:
    return from_conda_forge(LLAMA_CPP) / "llama-server"


def downloader() -> Path:
    return from_pypi("downloader") / "hf"


def converter() -> list[Path]:
    return [from_pypi("converter") / "python", from_conda_forge(LLAMA_CPP) / "convert_hf_to_gguf.py"]


def from_conda_forge(spec: str) -> Path:
    name = spec.partition("=")[0]
    prefix = TOOLS / name
    if not _holds(prefix, spec):
        if not shutil.which("micromamba"):
            raise user_error(
                f"micromamba is needed to install {name} from conda-forge, and it is not on PATH.\n"
                "Install it (https://mamba.readthedocs.io), then run this again."
            )
        channel = ["--override-channels", "--channel", "conda-forge"]
        _install(
            prefix, spec, ["micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *channel, spec]
        )
    return prefix / "bin"


def from_pypi(name: str, folder: Path = SCRIPTS) -> Path:
    prefix = TOOLS / name
    requirements = folder / f"requirements-{name}.txt"
    pins = requirements.read_text(encoding="utf-8")
    if not _holds(prefix, pins):
        pip = prefix / "bin" / "pip"
        _install(
            prefix,
            pins,
            [sys.executable, "-m", "venv", prefix],
            [pip, "install", "--quiet", "-r", requirements],
        )
    return prefix / "bin"


def from_npm(spec: str) -> list[Path]:
    """The command that runs the package's program, on our own Node rather than the system's."""
    name = spec.partition("@")[0]
    prefix, node = TOOLS / name, from_conda_forge(NODE)
    if not _holds(prefix, f"{spec} {NODE}"):
        npm: list[str | Path] = ["env", f"PATH={node}{os.pathsep}{os.environ['PATH']}", "npm", "install"]
        # Install scripts of optional dependencies download browsers and model runtimes.
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"]
        _install(prefix, f"{spec} {NODE}", [*npm, *options, "--prefix", prefix, spec])
    return [node / "node", prefix / "node_modules" / ".bin" / name]


def _holds(prefix: Path, pins: str) -> bool:
    stamp = prefix / "installed"
    return stamp.exists() and stamp.read_text(encoding="utf-8") == pins


def _install(prefix: Path, pins: str, *commands: list[str | Path]) -> None:
    print(f"Installing {prefix}", flush=True)
    shutil.rmtree(prefix, ignore_errors=True)  # half installed, or installed from other pins
    for command in commands:
        subprocess.run(command, check=True)
    (prefix / "installed").write_text(pins, encoding="utf-8")
