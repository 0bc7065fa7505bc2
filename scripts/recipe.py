"""From a configuration's `weights` to a GGUF file."""

import subprocess
from pathlib import Path

from scripts import tools
from valkompass.errors import user_error
from valkompass.study.schema import Weights

PRESETS = tools.SCRIPTS / "presets.ini"
UNQUANTISED_FAMILY = "smollm2-"
# Repositories also hold ONNX exports and training logs, which can outweigh the model.
WANTED = ["*.json", "*.safetensors", "*.jinja", "merges.txt", "tokenizer.model"]
UNWANTED = ["onnx/*", "runs/*"]


def require_preset(model: str) -> None:
    if f"[{model}]" not in PRESETS.read_text(encoding="utf-8").splitlines():
        raise user_error(f"{PRESETS} has no section [{model}]. Add one that names its chat template.")


def create(model: str, weights: Weights, folder: Path) -> Path:
    precision = "f16" if model.startswith(UNQUANTISED_FAMILY) else "q8_0"
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = folder / f"{model}.part"
    output: list[str | Path] = ["--outtype", precision, "--outfile", unfinished]
    subprocess.run([*tools.converter(), _download(weights), *output], check=True)
    return unfinished.replace(folder / f"{model}.gguf")


def _download(weights: Weights) -> Path:
    command = [str(tools.downloader()), "download", weights.repository, "--revision", weights.revision]
    command += [f"--include={pattern}" for pattern in WANTED]
    command += [f"--exclude={pattern}" for pattern in UNWANTED]
    return Path(subprocess.check_output([*command, "--quiet"], text=True).strip())
