"""The pinned programs that we are measured against, or by."""

import os
from pathlib import Path

from scripts import tools

QUARTO = "quarto=1.9.38"
PROMPTFOO = "promptfoo@0.126.0"
LIGHTHOUSE = "lighthouse@13.8.0"


def environment(home, *first_on_path):
    """A peer gets none of the user's keys or settings, and leaves nothing in their home."""
    home.mkdir(parents=True, exist_ok=True)
    path = os.pathsep.join([*map(str, first_on_path), os.environ["PATH"]])
    return {"HOME": str(home), "PATH": path, "LANG": "C.UTF-8"}


def quarto_python():
    return tools.from_pypi("quarto-python", Path(__file__).parent) / "python"
