"""Ollama and llama.cpp's server, both serving the study's smallest model."""

import json
from pathlib import Path

import pytest

from scripts import recipe, servers
from valkompass.study.load import load_study

CONTENT = Path(__file__).parents[2] / "content"
THREADS = 1  # more spin while they wait for each other, which is very slow on a busy machine


@pytest.fixture(scope="session")
def smallest():
    return load_study(CONTENT).configurations["smollm2-135m"]


@pytest.fixture(scope="session")
def server_urls(smallest, tmp_path_factory):
    folder = tmp_path_factory.mktemp("servers")
    models = folder / "models"
    with servers.ollama(models, folder / "ollama.log") as ollama:
        recipe.create(ollama, smallest.model, smallest.weights, THREADS)
        # The template in the file adds a system prompt; plain ChatML is what the Modelfile has.
        with servers.llama_cpp(gguf_in(models), "chatml", THREADS, folder / "llama.log") as llama:
            yield {"ollama": ollama.url, "llama": llama.url}
    assert ollama.process.returncode is not None
    assert llama.process.returncode is not None


def gguf_in(models):
    (manifest,) = (models / "manifests").rglob("latest")
    layers = json.loads(manifest.read_bytes())["layers"]
    (digest,) = (layer["digest"] for layer in layers if layer["mediaType"].endswith(".model"))
    return models / "blobs" / digest.replace(":", "-")
