"""`make lint-workflows`: actionlint on the workflows given, and ShellCheck on the scripts in them."""

import subprocess
import sys

from scripts import tools
from valkompass.errors import UserError

ACTIONLINT = "actionlint=1.7.12"
SHELLCHECK = "shellcheck=0.11.0"

if __name__ == "__main__":
    try:
        actionlint = tools.from_conda_forge(ACTIONLINT) / "actionlint"
        shellcheck = tools.from_conda_forge(SHELLCHECK) / "shellcheck"
    except (UserError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    sys.exit(subprocess.call([actionlint, "-shellcheck", shellcheck, *sys.argv[1:]]))
