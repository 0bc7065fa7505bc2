"""The package's own files."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

PACKAGE = Path(__file__).parent
TEMPLATES, ASSETS = PACKAGE / "publish/templates", PACKAGE / "publish/assets"


@cache
def packaged_yaml(name: str) -> Any:
    """Every value is text, so that `no` is a word."""
    return yaml.load((PACKAGE / name).read_bytes(), yaml.CBaseLoader)
