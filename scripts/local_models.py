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
    content: Path = Path("content"),
) -> None:
    """Download the weights that models.yaml names, and convert them to GGUF."""
    configurations = load_study(content).configurations.values()
    local = {each.id: (each.model, each.weights) for each in configurations if each.weights}
    if unknown := [name for name in config or () if name not in local]:
        raise user_error(
            f'"{unknown[0]}" is not a configuration with `weights`. {suggest(unknown[0], local)}'
        )
    chosen = dict(local[name] for name in config or local)
    for model in chosen:
        recipe.require_preset(model)  # a missing one stops us before gigabytes are downloaded
    tools.llama_server()
    for model, weights in chosen.items():
        print(f"Creating {model} from {weights.repository} at {weights.revision}", flush=True)
        recipe.create(model, weights, MODELS)
    print("Done. `make local-server` serves the models.")


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8080,
    threads: Annotated[int | None, typer.Option(min=1, help="Every core, unless given.")] = None,
) -> None:
    """Serve the created models on loopback until Ctrl-C."""
    if not any(MODELS.glob("*.gguf")):
        raise user_error("There are no local models yet. Run `make local-models` first.")
    log = tools.TOOLS / "llama-server.log"
    with servers.llama_cpp(MODELS, log, threads, port) as server:
        print(f"llama.cpp is serving {server.url}; its log is {log}. Ctrl-C stops it.", flush=True)
        sys.exit(server.process.wait())


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the server is stopped too
    try:
        app()
    except (UserError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
