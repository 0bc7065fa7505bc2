"""Writing a set of files, all or none, without overwriting anything."""

from pathlib import Path

from valkompass.errors import Problem, UserError


def files_in(folder: Path) -> dict[Path, bytes]:
    return {
        path.relative_to(folder): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()
    }


def write_new(files: dict[Path, bytes]) -> None:
    taken = {path for path in files if path.exists() or path.is_symlink()}
    taken |= {parent for path in files for parent in path.parents if parent.is_file()}
    if taken:
        message = "exists already, so nothing was written. Move it, or choose another folder."
        raise UserError(*(Problem(message, path) for path in sorted(taken)))
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
