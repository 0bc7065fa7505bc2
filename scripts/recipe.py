"""From a configuration's `weights` to a GGUF file, and the chat template that goes with it."""

import subprocess
from pathlib import Path

from scripts import tools
from valkompass.errors import user_error
from valkompass.study.schema import Weights

TEMPLATES = tools.SCRIPTS / "templates"
UNQUANTISED_FAMILIES = ("smollm2",)
# Repositories also hold ONNX exports and training logs, which can outweigh the model.
WANTED = ["*.json", "*.safetensors", "*.jinja", "merges.txt", "tokenizer.model"]
UNWANTED = ["onnx/*", "runs/*"]


def template_for(model: str) -> Path:
    path = TEMPLATES / f"{_family(model)}.jinja"
    if not path.exists():
        raise user_error(f"There is no chat template for {model}. Write {path}.")
    return path


def create(model: str, weights: Weights, folder: Path) -> Path:
    precision = "f16" if _family(model) in UNQUANTISED_FAMILIES else "q8_0"
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = folder / f"{model}.part"
    output: list[str | Path] = ["--outtype", precision, "--outfile", unfinished]
    subprocess.run([*tools.converter(), _download(weights), *output], check=True)
    return unfinished.replace(folder / f"{model}.gguf")


def _family(model: str) -> str:
    return model.partition("-")[0]


def _download(weights: Weights) -> Path:
    command = [str(tools.downloader()), "download", weights.repository, "--revision", weights.revision]
    command += [f"--include={pattern}" for pattern in WANTED]
    command += [f"--exclude={pattern}" for pattern in UNWANTED]
    return Path(subprocess.check_output([*command, "--quiet"], text=True).strip())
