"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

ContentOption = Annotated[Path, Option("--content", metavar="DIR", help="The study's content folder.")]
OutOption = Annotated[Path, Option("--out", metavar="DIR", help="The folder to write the site to.")]
JsonOption = Annotated[bool, Option("--json", help="Print the result as JSON, for scripts.")]
CONTENT = Path("content")
SITE = Path("site")
