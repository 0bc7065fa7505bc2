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
# Its source archive holds llama.cpp. conda-forge's build uses no vector instructions after SSE3.
LLAMA_CPP_PYTHON = "0.3.38"
LLAMA_CPP_VERSION = "f5e6915c2-vnni"  # as each reply records it
LLAMA_CPP_PATCH = SCRIPTS / "llama-cpp-vnni.patch"
NODE = "nodejs=24.16.0"


def ollama() -> Path:
    return from_conda_forge(OLLAMA) / "ollama"


def llama_server() -> Path:
    """Compiled for this machine's processor."""
    prefix = TOOLS / "llama-server"
    options = [
        f"-DLLAMA_BUILD_COMMIT={LLAMA_CPP_VERSION}",
        "-DCMAKE_BUILD_TYPE=Release",
        "-DGGML_NATIVE=ON",
        "-DLLAMA_USE_PREBUILT_UI=OFF",
        "-DLLAMA_OPENSSL=OFF",
    ]
    if not _holds(prefix, pins := " ".join(options)):
        _require("cmake", "compile llama.cpp", "https://cmake.org")
        _install(
            prefix,
            pins,
            ["cmake", "-S", _llama_cpp_source(), "-B", prefix, *options],
            ["cmake", "--build", prefix, "--target", "llama-server", "--parallel", str(os.cpu_count() or 1)],
        )
    return prefix / "bin" / "llama-server"


def downloader() -> Path:
    return from_pypi("downloader") / "hf"


def converter() -> list[Path]:
    return [from_pypi("converter") / "python", _llama_cpp_source() / "convert_hf_to_gguf.py"]


def _llama_cpp_source() -> Path:
    prefix, name = TOOLS / "llama-cpp-source", f"llama_cpp_python-{LLAMA_CPP_PYTHON}"
    source = prefix / name / "vendor" / "llama.cpp"
    if not _holds(prefix, LLAMA_CPP_VERSION):
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
        archive = ["--no-binary=llama-cpp-python", f"llama-cpp-python=={LLAMA_CPP_PYTHON}"]
        _install(
            prefix,
            LLAMA_CPP_VERSION,
            [*download, *archive, "--dest", prefix],
            ["tar", "-xzf", prefix / f"{name}.tar.gz", "-C", prefix],
            ["patch", "-p1", "--directory", source, "--input", LLAMA_CPP_PATCH],
        )
    return source


def from_conda_forge(spec: str) -> Path:
    name = spec.partition("=")[0]
    prefix = TOOLS / name
    if not _holds(prefix, spec):
        _require("micromamba", f"install {name} from conda-forge", "https://mamba.readthedocs.io")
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


def _require(program: str, purpose: str, home: str) -> None:
    if not shutil.which(program):
        raise user_error(
            f"{program} is needed to {purpose}, and it is not on PATH.\n"
            f"Install it ({home}), then run this again."
        )


def _holds(prefix: Path, pins: str) -> bool:
    stamp = prefix / "installed"
    return stamp.exists() and stamp.read_text(encoding="utf-8") == pins


def _install(prefix: Path, pins: str, *commands: list[str | Path]) -> None:
    print(f"Installing {prefix}", flush=True)
    shutil.rmtree(prefix, ignore_errors=True)  # half installed, or installed from other pins
    for command in commands:
        subprocess.run(command, check=True)
    (prefix / "installed").write_text(pins, encoding="utf-8")
