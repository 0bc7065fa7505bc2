"""Publishing to the gh-pages branch of the repository that holds the content."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from valkompass.editions.stored import FOLDER, MANIFEST, stored_editions
from valkompass.errors import user_error
from valkompass.plain_text import printable
from valkompass.publish.address import DOMAIN_FILE, known_address, own_domain, remember_address
from valkompass.publish.branch import BRANCH, Branch
from valkompass.publish.build import Built, build_site
from valkompass.publish.differences import FINDINGS, Differences, Published
from valkompass.publish.git import Git
from valkompass.publish.hosting import check_fits, file_sizes
from valkompass.study.load import load_study
from valkompass.wording.strings import REFERENCE_LANGUAGE
from valkompass.wording.view import View

LONGEST_SENTENCE = 2000


@dataclass(frozen=True)
class Deployment:
    """A site that is built and checked, and not yet uploaded."""

    built: Built
    branch: Branch
    commit: str | None  # None when the branch holds this site already
    changes: list[str] | None  # in the result, as sentences; None when no result is published yet
    told_url: str | None  # an address that nothing in the content or the remote gives

    def publish(self) -> None:
        if self.commit:
            self.branch.push(self.commit)
        if self.told_url:
            remember_address(self.branch.git, self.branch.remote, self.told_url)


def prepare_deployment(
    content: Path, remote: str, url: str | None = None, ask_url: Callable[[], str | None] = lambda: None
) -> Deployment:
    """`ask_url` is called if the site's address can be learnt in no other way."""
    study = load_study(content)
    top = Git(content).run(
        "rev-parse", "--show-toplevel", remedy="this is not in a git repository. Run `git init` first."
    )
    git = Git(Path(top))
    git.run("remote", "get-url", "--", remote, remedy=f"add a remote first: git remote add {remote} ADDRESS")
    git.run("var", "GIT_COMMITTER_IDENT", remedy="git needs your name and e-mail address.")
    branch = Branch.fetch(git, remote)
    branch.check_no_other_site()
    _check_editions_stay(branch, content)
    kept_domain = (branch.read(DOMAIN_FILE) or "").strip()
    domain = own_domain(content) or kept_domain
    known = study.settings.url or known_address(git, remote, domain)
    told = url or (None if known else ask_url())

    with TemporaryDirectory() as scratch:
        site = Path(scratch) / "site"
        built = build_site(content, site, told or known, publishing=True)
        # Someone else's file that names the same domain stays as it is.
        if domain and (domain != kept_domain or DOMAIN_FILE in branch.ours):
            (site / DOMAIN_FILE).write_text(domain, encoding="utf-8", newline="")
        sizes = file_sizes(site)
        check_fits(sizes, in_branch=True)
        changes = _changes(branch, site, built) if FINDINGS in branch.files else None
        return Deployment(built, branch, branch.commit(site, sizes.keys()), changes, told)


def _changes(branch: Branch, site: Path, built: Built) -> list[str]:
    after = Published.of(lambda name: (site / name).read_text(encoding="utf-8"))
    view = View(built.study, built.report, REFERENCE_LANGUAGE)
    sentences = Differences(Published.of(branch.read), after, view, for_editor=True)
    return [printable(sentence, LONGEST_SENTENCE) for sentence in sentences]


def _check_editions_stay(branch: Branch, content: Path) -> None:
    """A working copy may lack a colleague's edition, or hold another one of the same name."""
    own = {f"{edition.folder}/{MANIFEST}": edition.files for edition in stored_editions(content)}
    for name in sorted(branch.ours):
        is_manifest = PurePosixPath("/", name).match(f"/{FOLDER}/*/{MANIFEST}")
        if is_manifest and json.loads(branch.read(name) or "")["files"] != own.get(name):
            fault = "is another one" if name in own else "is missing"
            raise user_error(
                f"this edition is published, but {fault} here, so "
                "nothing was published. Get it with `git pull`, or from whoever froze it. To withdraw it, "
                f"delete its folder from the branch {BRANCH} too.",
                (content / name).parent,
            )
