"""Publishing to the gh-pages branch of the repository that holds the content."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from valkompass.errors import user_error
from valkompass.publish.build import build_site
from valkompass.publish.differences import differences
from valkompass.study.load import load_study

BRANCH = "gh-pages"
DRAFT_BRANCH = "valkompass-deploy"  # so that a local gh-pages branch is never moved
LARGEST_FILE_ON_GITHUB = 100 * 2**20
GITHUB_REMOTE = re.compile(r"(?:.*[@/])?github\.com[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?")


@dataclass(frozen=True)
class Repository:
    folder: Path

    def run(self, *command: str, remedy: str | None = None) -> str | None:
        """The output. A failure is an error with the remedy, or None without one."""
        done = subprocess.run(
            command, cwd=self.folder, capture_output=True, check=False, env=os.environ | {"PYTHONUTF8": "1"}
        )
        if done.returncode and remedy:
            cause = re.sub(
                r"//[^/@\s]+@", "//", done.stderr.decode(errors="replace").strip()
            )  # no credentials
            raise user_error(f"{remedy}\n{cause}", self.folder)
        return None if done.returncode else done.stdout.decode(errors="replace").strip()

    def git(self, *arguments: str, remedy: str | None = None) -> str | None:
        return self.run("git", *arguments, remedy=remedy)


def deploy_site(content: Path, remote: str, say: Callable[[str], None], confirm: Callable[[], None]) -> None:
    """`confirm` is called when published findings would change, and raises to stop."""
    study = load_study(content)
    top = Repository(content).git(
        "rev-parse", "--show-toplevel", remedy="this is not in a git repository. Run `git init` first."
    )
    repository = Repository(Path(top or content))
    address = repository.git(
        "remote", "get-url", "--", remote, remedy=f"add a remote first: git remote add {remote} ADDRESS"
    )
    repository.git("var", "GIT_COMMITTER_IDENT", remedy="git needs your name and e-mail address.")
    unreachable = f'could not read the remote "{remote}". Check its address and your access.'
    published = None
    if repository.git("ls-remote", "--heads", remote, f"refs/heads/{BRANCH}", remedy=unreachable):
        repository.git("fetch", remote, f"refs/heads/{BRANCH}", remedy=unreachable)
        published = repository.git("rev-parse", "FETCH_HEAD")
    own_domain = content / "CNAME"
    domain = repository.git("show", f"{published}:CNAME") if published else None
    domain = own_domain.read_text(encoding="utf-8-sig").strip() if own_domain.is_file() else domain

    with TemporaryDirectory() as scratch:
        site = Path(scratch) / "site"
        build_site(content, site, study.settings.url or pages_address(address or "", domain), publishing=True)
        if domain:
            (site / "CNAME").write_text(domain, encoding="utf-8", newline="")
        for path in site.rglob("*"):
            if path.stat().st_size > LARGEST_FILE_ON_GITHUB:
                remedy = "Publish with the Actions workflow, which has no such limit."
                raise user_error(
                    f"GitHub takes no file over 100 MB in a branch. {remedy}", path.relative_to(site)
                )

        before = repository.git("show", f"{published}:data/findings.json") if published else None
        if before is None:
            say("No findings are published yet.")
        elif changed := differences(
            json.loads(before), json.loads((site / "data" / "findings.json").read_bytes())
        ):
            say(
                "\n".join(
                    ["Findings that differ from the published ones:", *(f"  {line}" for line in changed)]
                )
            )
            confirm()
        else:
            say("The findings are the same as the published ones.")
        pushed = _push(repository, site, remote, published)
    say(f"Published to {BRANCH} on {remote}." if pushed else "The published site is already up to date.")


def pages_address(remote_address: str, domain: str | None) -> str | None:
    if domain:
        return f"https://{domain}/"
    if not (found := GITHUB_REMOTE.fullmatch(remote_address)):
        return None
    host = f"{found[1].lower()}.github.io"
    return f"https://{host}/" if found[2].lower() == host else f"https://{host}/{found[2]}/"


def _push(repository: Repository, site: Path, remote: str, published: str | None) -> bool:
    draft = f"refs/heads/{DRAFT_BRANCH}"
    repository.git("update-ref", *((draft, published) if published else ("-d", draft)))
    try:
        importer = (
            sys.executable,
            "-m",
            "ghp_import",
            "--branch",
            DRAFT_BRANCH,
            "--message",
            "Publish the site",
            str(site),
        )
        repository.run(*importer, remedy="could not commit the site.")
        if published and repository.git("diff", "--quiet", published, draft) is not None:
            return False
        repository.git(
            "push",
            remote,
            f"{draft}:refs/heads/{BRANCH}",
            remedy="the push was refused. Check your access, and deploy again.",
        )
        return True
    finally:
        repository.git("update-ref", "-d", draft)
