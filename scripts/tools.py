"""The programs that local models need, each installed into .tools/ on first use."""

import shutil
import subprocess
import sys
from pathlib import Path

from valkompass.errors import refuse

SCRIPTS = Path(__file__).resolve().parent
TOOLS = SCRIPTS.parent / ".tools"

OLLAMA = "ollama=0.24.0=cpu*"
# Later builds on conda-forge leave out convert_hf_to_gguf.py.
LLAMA_CPP = "llama.cpp=8646=cpu*"


def ollama() -> Path:
    return _from_conda_forge(OLLAMA) / "ollama"


def llama_server() -> Path:
    return _from_conda_forge(LLAMA_CPP) / "llama-server"


def downloader() -> Path:
    return _from_pypi("downloader") / "hf"


def converter() -> list[Path]:
    return [_from_pypi("converter") / "python", _from_conda_forge(LLAMA_CPP) / "convert_hf_to_gguf.py"]


def _from_conda_forge(spec: str) -> Path:
    name = spec.partition("=")[0]
    prefix = TOOLS / name
    if not _holds(prefix, spec):
        if not shutil.which("micromamba"):
            raise refuse(
                f"micromamba is needed to install {name} from conda-forge, and it is not on PATH.\n"
                "Install it (https://mamba.readthedocs.io), then run this again."
            )
        channel = ["--override-channels", "--channel", "conda-forge"]
        _install(
            prefix, spec, ["micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *channel, spec]
        )
    return prefix / "bin"


def _from_pypi(name: str) -> Path:
    prefix = TOOLS / name
    requirements = SCRIPTS / f"requirements-{name}.txt"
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


def _holds(prefix: Path, pins: str) -> bool:
    stamp = prefix / "installed"
    return stamp.exists() and stamp.read_text(encoding="utf-8") == pins


def _install(prefix: Path, pins: str, *commands: list[str | Path]) -> None:
    print(f"Installing {prefix}", flush=True)
    shutil.rmtree(prefix, ignore_errors=True)  # half installed, or installed from other pins
    for command in commands:
        subprocess.run(command, check=True)
    (prefix / "installed").write_text(pins, encoding="utf-8")
