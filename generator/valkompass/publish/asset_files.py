"""Which files under content/assets/ their author means to publish."""

import re
import shutil
import unicodedata
from pathlib import Path
from tempfile import TemporaryDirectory

from valkompass.folders import files_in
from valkompass.publish.git import Git

# What editors, office programs, merges and file managers leave beside a file.
LEFTOVER = re.compile(
    r"\..*|~.*|.*~|#.*#|.*\.(bak|backup|bkp|old|orig|rej|sw[op]|te?mp|wbk|xlk)\d*"
    r"|thumbs\.db|desktop\.ini|__macosx",
    re.IGNORECASE,
)
REMEDY = "git could not tell which assets it ignores, and those must not be published. Put this right:"


def is_leftover(name: str) -> bool:
    """Or hidden, or within such a folder."""
    return any(map(LEFTOVER.fullmatch, name.split("/")))


def without_leftovers(folder: Path) -> dict[str, Path]:
    return {name: path for name, path in files_in(folder).items() if not is_leftover(name)}


def own_assets(content: Path) -> dict[str, Path]:
    files = without_leftovers(content / "assets")
    ignored = _ignored(content.resolve()) if files else set()
    return {name: path for name, path in files.items() if _composed(f"assets/{name}") not in ignored}


def _ignored(content: Path) -> set[str]:
    in_repository = any((parent / ".git").exists() for parent in (content, *content.parents))
    if not in_repository and not shutil.which("git"):
        return set()
    git, options = Git(content), ("-z", "--others", "--ignored", "--exclude-standard")
    with TemporaryDirectory() as scratch:
        if not in_repository or git.ask("check-ignore", "study.yaml"):
            # No repository holds this study, so only the .gitignore files within it have a say.
            git = Git(content, {"GIT_DIR": scratch, "GIT_WORK_TREE": str(content)})
            git.run("init", "--quiet", remedy=REMEDY)
        return set(_composed(git.run("ls-files", *options, "assets", remedy=REMEDY)).split("\0"))


def _composed(name: str) -> str:
    """On macOS, git and the file system spell an accented letter differently."""
    return unicodedata.normalize("NFC", name)
