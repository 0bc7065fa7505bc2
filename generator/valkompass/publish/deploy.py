"""Publishing to the gh-pages branch of the repository that holds the content."""

import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from valkompass.publish.branch import DOMAIN_FILE, Branch
from valkompass.publish.build import Built, build_site
from valkompass.publish.differences import Published, differences
from valkompass.publish.git import Git
from valkompass.publish.hosting import check_fits, file_sizes
from valkompass.study.load import load_study

GITHUB_REMOTE = re.compile(r"(?:.*[@/])?github\.com[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?")


@dataclass(frozen=True)
class Deployment:
    """A site that is built and checked, and not yet uploaded."""

    built: Built
    branch: Branch
    commit: str | None  # None when the branch holds this site already
    changes: list[str] | None  # in the result, as sentences; None when no result is published yet


def prepare_deployment(content: Path, remote: str) -> Deployment:
    study = load_study(content)
    top = Git(content).run(
        "rev-parse", "--show-toplevel", remedy="this is not in a git repository. Run `git init` first."
    )
    git = Git(Path(top))
    address = git.run(
        "remote", "get-url", "--", remote, remedy=f"add a remote first: git remote add {remote} ADDRESS"
    )
    git.run("var", "GIT_COMMITTER_IDENT", remedy="git needs your name and e-mail address.")
    branch = Branch.fetch(git, remote)
    branch.check_no_other_site()
    kept_domain = (branch.read(DOMAIN_FILE) or "").strip()
    own = content / DOMAIN_FILE
    domain = own.read_text(encoding="utf-8-sig").strip() if own.is_file() else kept_domain

    with TemporaryDirectory() as scratch:
        site = Path(scratch) / "site"
        built = build_site(
            content, site, study.settings.url or pages_address(address, domain), publishing=True
        )
        # Someone else's file that names the same domain stays as it is.
        if domain and (domain != kept_domain or DOMAIN_FILE in branch.ours):
            (site / DOMAIN_FILE).write_text(domain, encoding="utf-8", newline="")
        sizes = file_sizes(site)
        check_fits(sizes, in_branch=True)
        before = Published.read(branch.read)
        after = Published.read(lambda name: (site / name).read_text(encoding="utf-8"))
        changes = differences(before, after) if before and after else None
        return Deployment(built, branch, branch.commit(site, sizes.keys()), changes)


def pages_address(remote_address: str, domain: str | None) -> str | None:
    if domain:
        return f"https://{domain}/"
    if not (found := GITHUB_REMOTE.fullmatch(remote_address)):
        return None
    host = f"{found[1].lower()}.github.io"
    return f"https://{host}/" if found[2].lower() == host else f"https://{host}/{found[2]}/"
