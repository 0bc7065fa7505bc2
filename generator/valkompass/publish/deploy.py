"""Publishing to the gh-pages branch of the repository that holds the content."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from valkompass.editions.stored import FOLDER, MANIFEST, stored_editions
from valkompass.errors import Problem, UserError, user_error
from valkompass.plain_text import printable
from valkompass.publish.address import DOMAIN_FILE, known_address, own_domain, remember_address
from valkompass.publish.branch import BRANCH, Branch
from valkompass.publish.build import Built, build_site
from valkompass.publish.differences import FINDINGS, Differences, Published
from valkompass.publish.git import Git
from valkompass.study.load import load_study
from valkompass.wording.strings import REFERENCE_LANGUAGE
from valkompass.wording.view import View

LONGEST_SENTENCE = 2000


@dataclass(frozen=True)
class Deployment:
    built: Built
    changes: list[str] | None  # in the result, as sentences; None when no result was published before
    up_to_date: bool  # the branch holds this site already


Approval = bool | Callable[[Deployment], bool]


def deploy(
    content: Path, remote: str, url: str | None, approve: Approval, ask_url: Callable[[], str | None] | None
) -> Deployment:
    study = load_study(content)
    top = Git(content).run(
        "rev-parse", "--show-toplevel", remedy="this is not in a git repository. Run `git init` first."
    )
    git = Git(Path(top))
    git.run("remote", "get-url", "--", remote, remedy=f"add a remote first: git remote add {remote} ADDRESS")
    git.run("var", "GIT_COMMITTER_IDENT", remedy="git needs your name and e-mail address.")
    branch = Branch(git, remote)
    branch.check_no_other_site()
    _check_editions_stay(branch, content)
    kept_domain = (branch.read(DOMAIN_FILE) or "").strip()
    domain = own_domain(content) or kept_domain
    known = study.settings.url or known_address(git, remote, domain)
    told = url or (ask_url() if ask_url and not known else None)

    with TemporaryDirectory() as scratch:
        site = Path(scratch) / "site"
        built = build_site(content, site, told or known, publishing=True)
        # Someone else's file that names the same domain stays as it is.
        if domain and (domain != kept_domain or DOMAIN_FILE in branch.ours):
            (site / DOMAIN_FILE).write_text(domain, encoding="utf-8", newline="")
        changes = _changes(branch, site, built) if FINDINGS in branch.files else None
        commit = branch.commit(site)

    deployment = Deployment(built, changes, up_to_date=commit is None)
    if not (approve(deployment) if callable(approve) else approve or not changes):
        refusal = "nothing was published, since it was not approved. Pass `approve=True` to publish it."
        raise UserError(Problem(refusal), *map(Problem, changes or ()))
    if commit:
        branch.push(commit)
    if told:
        remember_address(git, remote, told)
    return deployment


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
