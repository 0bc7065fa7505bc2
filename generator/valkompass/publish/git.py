"""Running git, and explaining its failures."""

import os
import re
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from valkompass.errors import UserError, user_error

CREDENTIALS = re.compile(r"(?<=//)[^/@\s]+@")


@dataclass(frozen=True)
class Git:
    folder: Path
    environment: Mapping[str, str] = field(default_factory=dict)

    def run(self, *arguments: str, remedy: str, stdin: str = "") -> str:
        """The output. A failure is an error that gives the remedy, and then git's own words."""
        try:
            done = subprocess.run(
                ["git", *arguments],
                cwd=self.folder,
                env={**os.environ, **self.environment},
                input=os.fsencode(stdin),
                capture_output=True,
                check=False,
            )
        except FileNotFoundError:
            raise user_error("this needs git. Install it, and try again.", self.folder) from None
        if done.returncode:
            cause = CREDENTIALS.sub("", done.stderr.decode(errors="replace").strip())
            raise user_error(f"{remedy}\n{cause}", self.folder)
        return os.fsdecode(done.stdout).removesuffix("\n")

    def ask(self, *arguments: str) -> str:
        """The output, which is empty if git has no answer or is not installed."""
        try:
            return self.run(*arguments, remedy="").strip()
        except UserError:
            return ""
