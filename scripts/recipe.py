"""From a configuration's `weights` to a model in Ollama."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts import tools
from scripts.servers import Server
from valkompass.errors import user_error
from valkompass.study.schema import Weights

MODELFILES = tools.SCRIPTS / "modelfiles"
CONVERTED = "q8_0.gguf"
# Repositories also hold ONNX exports and training logs, which can outweigh the model.
WANTED = ["*.json", "*.safetensors", "*.jinja", "merges.txt", "tokenizer.model"]
UNWANTED = ["onnx/*", "runs/*"]


def modelfile_for(model: str) -> Path:
    """Models share a Modelfile by family: the name up to its first hyphen."""
    path = MODELFILES / f"{model.partition('-')[0]}.Modelfile"
    if not path.exists():
        raise user_error(f"There is no Modelfile for {model}. Write {path}, with the model's chat template.")
    return path


def create(server: Server, model: str, weights: Weights, threads: int | None = None) -> None:
    modelfile = modelfile_for(model).read_text(encoding="utf-8")
    if threads:
        modelfile += f"PARAMETER num_thread {threads}\n"
    snapshot = _download(weights)
    with TemporaryDirectory(dir=tools.TOOLS) as name:
        folder = Path(name)
        if f"FROM ./{CONVERTED}" in modelfile:
            output: list[str | Path] = ["--outtype", "q8_0", "--outfile", folder / CONVERTED]
            subprocess.run([*tools.converter(), snapshot, *output], check=True)
        else:
            _gather(snapshot, folder)
        (folder / "Modelfile").write_text(modelfile, encoding="utf-8")
        environment = {**os.environ, "OLLAMA_HOST": server.url}
        subprocess.run([tools.ollama(), "create", model], cwd=folder, env=environment, check=True)


def _download(weights: Weights) -> Path:
    command = [str(tools.downloader()), "download", weights.repository, "--revision", weights.revision]
    command += [f"--include={pattern}" for pattern in WANTED]
    command += [f"--exclude={pattern}" for pattern in UNWANTED]
    return Path(subprocess.check_output([*command, "--quiet"], text=True).strip())


def _gather(snapshot: Path, folder: Path) -> None:
    """A snapshot is symbolic links out of its folder, which Ollama refuses to follow."""
    for file in snapshot.iterdir():
        if file.is_file():
            shutil.copyfile(file, folder / file.name)
