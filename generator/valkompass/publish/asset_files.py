"""Which files under content/assets/ their author means to publish."""

import re
import shutil
import unicodedata
from pathlib import Path
from tempfile import TemporaryDirectory

from valkompass.publish.git import Git

# What editors, office programs, merges and file managers leave beside a file.
LEFTOVER = re.compile(
    r"\..*|~.*|.*~|#.*#|.*\.(bak|backup|bkp|old|orig|rej|sw[op]|te?mp|wbk|xlk)\d*"
    r"|thumbs\.db|desktop\.ini|__macosx",
    re.IGNORECASE,
)
REMEDY = "git could not tell which assets it ignores, and those must not be published. Put this right:"


def files_in(folder: Path) -> dict[str, Path]:
    """By their names within the folder, without hidden files and leftovers."""
    names = {path.relative_to(folder): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {
        name.as_posix(): path for name, path in names.items() if not any(map(LEFTOVER.fullmatch, name.parts))
    }


def own_assets(content: Path) -> dict[str, Path]:
    files = files_in(content / "assets")
    ignored = _ignored(content) if files else set()
    return {name: path for name, path in files.items() if _composed(f"assets/{name}") not in ignored}


def _ignored(content: Path) -> set[str]:
    folder = content.resolve()
    in_repository = any((parent / ".git").exists() for parent in (folder, *folder.parents))
    if in_repository and not Git(folder).succeeds("check-ignore", "--quiet", "study.yaml"):
        return _ignored_by(Git(folder))
    if not in_repository and not shutil.which("git"):
        return set()
    # No repository holds this study, so only the .gitignore files within it have a say.
    with TemporaryDirectory() as scratch:
        git = Git(folder, {"GIT_DIR": scratch, "GIT_WORK_TREE": str(folder)})
        git.run("init", "--quiet", remedy=REMEDY)
        return _ignored_by(git)


def _ignored_by(git: Git) -> set[str]:
    listing = git.run(
        "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "assets", remedy=REMEDY
    )
    return set(_composed(listing).split("\0"))


def _composed(name: str) -> str:
    """On macOS, git and the file system spell an accented letter differently."""
    return unicodedata.normalize("NFC", name)
