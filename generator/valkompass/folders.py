"""Sets of files, by their names within a folder."""

import io
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from valkompass.errors import Problem, UserError


def files_in(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}


def write_new(folder: Path, files: Mapping[str, bytes]) -> None:
    """All or none, without overwriting anything."""
    paths = {folder / name: content for name, content in files.items()}
    taken = {path for path in paths if path.exists() or path.is_symlink()}
    taken |= {parent for path in paths for parent in path.parents if parent.is_file()}
    if taken:
        message = "exists already, so nothing was written. Move it, or choose another folder."
        raise UserError(*(Problem(message, path) for path in sorted(taken)))
    for path, content in paths.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Without dates, so that the same files give the same bytes."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files:
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()
