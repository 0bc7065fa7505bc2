"""A new study folder that builds, and deploys, on its own."""

import io
from importlib.metadata import Distribution, distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from valkompass.errors import suggest, user_error
from valkompass.publish.git import Git
from valkompass.scaffold.drafted_content import drafted_content
from valkompass.scaffold.files import files_in, write_new
from valkompass.scaffold.from_table import Draft

PACKAGE = Path(__file__).parents[1]
STARTER = Path(__file__).parent / "starter"
# Names that would act on this repository, or be left out of a package, if the starter had them itself.
RENAMED = {
    "gitignore": ".gitignore",
    "gitattributes": ".gitattributes",
    "workflow/pages.yml": ".github/workflows/pages.yml",
}


def new_study(
    folder: Path,
    example: str | None = None,
    draft: Draft | None = None,
    title: str | None = None,
    remote: str | None = None,
) -> list[Path]:
    """Returns the files that it wrote. `title` is for a draft."""
    if remote and (folder / ".git").exists():
        raise user_error("this is a git repository already. Leave out --remote, and use its own.", folder)
    installed = distribution("valkompass")
    bundled = Path(str(installed.locate_file("valkompass_bundle")))
    files = {Path(RENAMED.get(path.as_posix(), path)): content for path, content in files_in(STARTER).items()}
    content = files_in(STARTER / "content")
    if example:
        examples = [path.name for path in (bundled / "examples").glob("*")]
        if example not in examples:
            raise user_error(f'unknown example "{example}". {suggest(example, examples)}', "--example")
        content = files_in(bundled / "examples" / example)
    elif draft:
        content = drafted_content(draft, content, title)
    files = {path: data for path, data in files.items() if path.parts[0] != "content"}
    files |= {"content" / path: data for path, data in content.items()}
    wheel = f"vendor/valkompass-{installed.version}-py3-none-any.whl"
    files[Path(wheel)] = _wheel_of(installed, bundled)
    files[Path("requirements.txt")] = (bundled / "requirements.lock").read_bytes() + f"./{wheel}\n".encode()
    write_new({folder / path: data for path, data in files.items()})
    if remote:
        _start_repository(folder, remote)
    return list(files)


def _start_repository(folder: Path, remote: str) -> None:
    # A folder is named from where the command runs, and git would look for it from the study.
    address = str(Path(remote).resolve()) if Path(remote).exists() else remote
    git = Git(folder)
    git.run("init", "--initial-branch=main", remedy="the study is written, but not made a git repository.")
    git.run("remote", "add", "--", "origin", address, remedy="the study is written, but has no remote.")


def _wheel_of(installed: Distribution, bundled: Path) -> bytes:
    """This very version, for the study's Makefile and workflow: it is on no package index."""
    contents = {
        f"valkompass/{path.as_posix()}": data
        for path, data in files_in(PACKAGE).items()
        if path.suffix != ".pyc"
    }
    contents["valkompass_bundle/requirements.lock"] = (bundled / "requirements.lock").read_bytes()
    about = f"valkompass-{installed.version}.dist-info"
    for name in ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE"):
        contents[f"{about}/{name}"] = (installed.read_text(name) or "").encode()
    contents[f"{about}/RECORD"] = "".join(f"{name},,\n" for name in [*contents, f"{about}/RECORD"]).encode()
    packed = io.BytesIO()
    with ZipFile(packed, "w") as wheel:
        for name, data in contents.items():
            wheel.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()
