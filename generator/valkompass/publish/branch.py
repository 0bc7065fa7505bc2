"""The gh-pages branch, in which only files that we published are ever replaced or deleted."""

import json
import re
from contextlib import suppress
from fnmatch import fnmatch
from functools import cached_property
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from valkompass.errors import Problem, UserError, user_error
from valkompass.folders import files_in
from valkompass.plain_text import first_few, printable
from valkompass.publish.address import DOMAIN_FILE
from valkompass.publish.git import Git
from valkompass.publish.output import WRITTEN_LIST

BRANCH = "gh-pages"
SUBJECT = "Publish the site"  # tells our commits from others', so it must never change
# What a branch may hold before it holds any site.
NO_SITE = (".*", DOMAIN_FILE, "README*", "LICEN[CS]E*")
UNREADABLE = f"could not read the branch {BRANCH}."
UNWRITABLE = "could not commit the site. Check the repository's permissions and the free space."
TREE_ENTRY = re.compile(r"(\d+) \w+ (\w+)\t([^\0]+)")  # as `git ls-tree -z` lists one
MOST_NAMED = 5
FILE_BYTES = 100 * 2**20


class File(NamedTuple):
    mode: str
    blob: str


class Branch:
    """As it is on the remote, which may have no such branch yet."""

    def __init__(self, git: Git, remote: str) -> None:
        self.git, self.remote, self.tip = git, remote, ""
        remedy = f'could not read the remote "{remote}". Check its address and your access.'
        if git.run("ls-remote", "--heads", remote, f"refs/heads/{BRANCH}", remedy=remedy):
            git.run("fetch", remote, f"refs/heads/{BRANCH}", remedy=remedy)
            self.tip = git.run("rev-parse", "FETCH_HEAD", remedy=remedy)
        listing = git.run("ls-tree", "-r", "-z", self.tip, remedy=UNREADABLE) if self.tip else ""
        self.files = {name: File(mode, blob) for mode, blob, name in TREE_ENTRY.findall(listing)}

    def read(self, name: str) -> str | None:
        if name not in self.files:
            return None
        return self.git.run("cat-file", "blob", self.files[name].blob, remedy=UNREADABLE)

    @cached_property
    def ours(self) -> set[str]:
        """The files that a build lists as its own, and that no one has changed since we published them."""
        with suppress(ValueError, TypeError):
            if listed := set(json.loads(self.read(WRITTEN_LIST) or "[]")):
                return (listed | {WRITTEN_LIST, DOMAIN_FILE}) & self.files.keys() & self._last_changed_by_us()
        return set()

    def _last_changed_by_us(self) -> set[str]:
        options = "--first-parent", "-m", "--root", "--no-renames", "--no-show-signature", "--name-only", "-z"
        log = self.git.run("log", *options, "--format=%x01%s", self.tip, remedy=UNREADABLE)
        latest: dict[str, str] = {}
        for commit in log.split("\x01"):  # newest first
            subject, *names = commit.split("\0")
            for name in names:
                latest.setdefault(name.removeprefix("\n"), subject)
        return {name for name, subject in latest.items() if subject == SUBJECT}

    def check_no_other_site(self) -> None:
        others = [name for name in self.files if not any(fnmatch(name, pattern) for pattern in NO_SITE)]
        if others and not self.ours:
            raise user_error(
                f"the branch {BRANCH} on {self.remote} holds a site that valkompass did not publish "
                f"({_named(others)}), so nothing was published. Publish from a repository of its own with "
                "--remote, or rename or delete that branch yourself."
            )

    def commit(self, site: Path) -> str | None:
        """A local commit of the site and the branch's other files. None if it would change nothing."""
        names = files_in(site)
        if too_large := [name for name, path in names.items() if path.stat().st_size > FILE_BYTES]:
            message = (
                "GitHub takes no file over 100 MB in a branch. Make it smaller, "
                "or publish with the Actions workflow, which has no such limit."
            )
            raise UserError(*(Problem(message, name) for name in too_large))
        paths = "".join(json.dumps(path.as_posix(), ensure_ascii=False) + "\n" for path in names.values())
        options = "-w", "--no-filters", "--stdin-paths"
        blobs = self.git.run("hash-object", *options, remedy=UNWRITABLE, stdin=paths).split()
        built = {name: File("100644", blob) for name, blob in zip(names, blobs, strict=True)}
        kept = {name: file for name, file in self.files.items() if name not in self.ours}
        if in_the_way := _in_the_way(kept, built):
            raise user_error(
                f"the site would replace files in the branch {BRANCH} on {self.remote} that someone else "
                f"added or changed ({_named(in_the_way)}), so nothing was published. Move what you want to "
                "keep into the content, delete them from the branch, and deploy again."
            )
        if (files := built | kept) == self.files:
            return None
        listing = "".join(f"{file.mode} {file.blob}\t{name}\0" for name, file in files.items())
        with TemporaryDirectory() as scratch:  # an index of its own, so the author's is left alone
            git = Git(self.git.folder, {"GIT_INDEX_FILE": str(Path(scratch) / "index")})
            git.run("update-index", "-z", "--index-info", remedy=UNWRITABLE, stdin=listing)
            tree = git.run("write-tree", remedy=UNWRITABLE)
        parent = ("-p", self.tip) if self.tip else ()
        return self.git.run("commit-tree", *parent, "-m", SUBJECT, tree, remedy=UNWRITABLE)

    def push(self, commit: str) -> None:
        remedy = "the push was refused. Check your access, and deploy again."
        self.git.run("push", self.remote, f"{commit}:refs/heads/{BRANCH}", remedy=remedy)


def _in_the_way(kept: dict[str, File], built: dict[str, File]) -> list[str]:
    """Kept files with the name of a different built one, or where one of the two needs a folder."""
    folders = {folder for name in built for folder in _folders(name)}
    return [
        name
        for name, file in kept.items()
        if built.get(name, file).blob != file.blob or name in folders or built.keys() & _folders(name)
    ]


def _folders(name: str) -> set[str]:
    return {str(parent) for parent in PurePosixPath(name).parents}


def _named(names: list[str]) -> str:
    return printable(first_few(names, MOST_NAMED), 1000)
