"""A new study folder that builds, and deploys, on its own."""

from dataclasses import astuple, dataclass
from importlib.metadata import Distribution, distribution
from pathlib import Path

from valkompass.errors import check_known, user_error
from valkompass.folders import files_in, write_new, zipped
from valkompass.packaged import PACKAGE
from valkompass.publish.git import Git
from valkompass.scaffold.choices import Choices
from valkompass.scaffold.drafted_content import drafted_content
from valkompass.scaffold.from_table import Draft, draft_study

STARTER = Path(__file__).parent / "starter"
# Under their real names, most would act on this repository, or be left out of a package.
AROUND_CONTENT = {
    "Makefile": "Makefile",
    "gitignore": ".gitignore",
    "gitattributes": ".gitattributes",
    "workflow/pages.yml": ".github/workflows/pages.yml",
}


@dataclass(frozen=True)
class Started:
    files: list[str]  # within the new folder
    draft: Draft | None  # what was read from the table


def new_study(
    folder: Path,
    example: str | None,
    table: Path | None,
    choices: Choices,
    title: str | None,
    remote: str | None,
) -> Started:
    if table and example:
        raise user_error("a study starts from a table or from an example. Leave out --from or --example.")
    if not table and (title or any(astuple(choices))):
        raise user_error("these options describe a study that is made from a table. Add --from FILE.")
    if remote and (folder / ".git").exists():
        raise user_error("this is a git repository already. Leave out --remote, and use its own.", folder)
    draft = draft_study(table, choices) if table else None
    installed = distribution("valkompass")
    bundled = Path(str(installed.locate_file("valkompass_bundle")))
    source = STARTER / "content"
    if example:
        check_known("example", example, [path.name for path in bundled.glob("examples/*")], "--example")
        source = bundled / "examples" / example
    content = drafted_content(draft, source, title) if draft else _read(source)
    files = {published: (STARTER / name).read_bytes() for name, published in AROUND_CONTENT.items()}
    files |= {f"content/{name}": data for name, data in content.items()}
    wheel, lock = f"vendor/valkompass-{installed.version}-py3-none-any.whl", bundled / "requirements.lock"
    files[wheel] = _wheel_of(installed, lock)
    files["requirements.txt"] = lock.read_bytes() + f"./{wheel}\n".encode()
    write_new(folder, files)
    if remote:
        _start_repository(folder, remote)
    return Started(list(files), draft)


def _start_repository(folder: Path, remote: str) -> None:
    # A folder is named from where the command runs, and git would look for it from the study.
    address = str(Path(remote).resolve()) if Path(remote).exists() else remote
    git = Git(folder)
    git.run("init", "--initial-branch=main", remedy="the study is written, but not made a git repository.")
    git.run("remote", "add", "--", "origin", address, remedy="the study is written, but has no remote.")


def _read(folder: Path) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in files_in(folder).items() if path.suffix != ".pyc"}


def _wheel_of(installed: Distribution, lock: Path) -> bytes:
    """This very version, for the study's Makefile and workflow: it is on no package index."""
    contents = {f"valkompass/{name}": data for name, data in _read(PACKAGE).items()}
    contents["valkompass_bundle/requirements.lock"] = lock.read_bytes()
    about = f"valkompass-{installed.version}.dist-info"
    for name in ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE"):
        contents[f"{about}/{name}"] = (installed.read_text(name) or "").encode()
    contents[f"{about}/RECORD"] = "".join(f"{name},,\n" for name in [*contents, f"{about}/RECORD"]).encode()
    return zipped(contents.items())
