"""Ollama and llama.cpp's server, both serving the study's smallest model."""

import os
import subprocess
from pathlib import Path

import pytest

from scripts import recipe, servers, tools
from valkompass.study.load import load_study

CONTENT = Path(__file__).parents[2] / "content"
THREADS = 1  # more spin while they wait for each other, which is very slow on a busy machine


@pytest.fixture(scope="session")
def smallest():
    return load_study(CONTENT).configurations["smollm2-135m"]


@pytest.fixture(scope="session")
def server_urls(smallest, tmp_path_factory):
    folder = tmp_path_factory.mktemp("servers")
    gguf = recipe.create(smallest.model, smallest.weights, folder)
    with (
        servers.llama_cpp(folder, folder / "llama.log", THREADS) as llama,
        servers.ollama(folder / "ollama", folder / "ollama.log") as ollama,
    ):
        add_to_ollama(ollama, gguf)
        yield {"ollama": ollama.url, "llama": llama.url}
    assert ollama.process.returncode is not None
    assert llama.process.returncode is not None


def add_to_ollama(server, gguf):
    template = Path(__file__).with_name("smollm2.Modelfile").read_text(encoding="utf-8")
    modelfile = f"FROM {gguf}\n{template}PARAMETER num_thread {THREADS}\n"
    gguf.with_name("Modelfile").write_text(modelfile, encoding="utf-8")
    environment = {**os.environ, "OLLAMA_HOST": server.url}
    subprocess.run([tools.ollama(), "create", gguf.stem], cwd=gguf.parent, env=environment, check=True)
