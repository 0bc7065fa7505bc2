"""`make local-models` and `make local-server`. docs/local-models.md is the manual."""

import signal
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

from scripts import recipe, servers, tools
from valkompass.errors import UserError, suggest, user_error
from valkompass.study.load import load_study

MODELS = tools.TOOLS / "models"

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def create(
    config: Annotated[list[str] | None, typer.Option(help="Only this configuration; repeatable.")] = None,
    threads: Annotated[int | None, typer.Option(min=1, help="Per model; Ollama takes every core.")] = None,
    content: Path = Path("content"),
) -> None:
    """Download the weights that models.yaml names, and create their models in Ollama."""
    configurations = load_study(content).configurations.values()
    local = {each.id: (each.model, each.weights) for each in configurations if each.weights}
    if unknown := [name for name in config or () if name not in local]:
        raise user_error(
            f'"{unknown[0]}" is not a configuration with `weights`. {suggest(unknown[0], local)}'
        )
    chosen = [local[name] for name in config or local]
    for model, _ in chosen:
        recipe.modelfile_for(model)  # a missing one stops us before gigabytes are downloaded
    with servers.ollama(MODELS, tools.TOOLS / "ollama-create.log") as server:
        for model, weights in chosen:
            print(f"Creating {model} from {weights.repository} at {weights.revision}", flush=True)
            recipe.create(server, model, weights, threads)
    print("Done. `make local-server` serves the models.")


@app.command()
def serve(port: Annotated[int, typer.Option(min=1, max=65535)] = 11434) -> None:
    """Serve the created models on loopback until Ctrl-C."""
    if not MODELS.exists():
        raise user_error("There are no local models yet. Run `make local-models` first.")
    log = tools.TOOLS / "ollama.log"
    with servers.ollama(MODELS, log, port) as server:
        print(f"Ollama is serving {server.url}; its log is {log}. Ctrl-C stops it.", flush=True)
        sys.exit(server.process.wait())


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the server is stopped too
    try:
        app()
    except (UserError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
