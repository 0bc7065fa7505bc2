"""Freezing an edition: the site is built for publishing, and its article and result tables are kept."""

import datetime
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from valkompass.editions.frozen_pages import with_links_marked, with_notice_mark
from valkompass.editions.serving import citation
from valkompass.editions.stored import FOLDER, FORMAT, MANIFEST, Edition, Front, checksum, stored_editions
from valkompass.errors import checked, user_error
from valkompass.folders import files_in, write_new
from valkompass.publish.address import checked_address, known_address, own_domain
from valkompass.publish.article import DOCUMENTS
from valkompass.publish.build import Built, build_site
from valkompass.publish.dataset import RESULT_FILES, Download, checksums, dictionary
from valkompass.publish.frame import HOST_FILES
from valkompass.publish.git import Git
from valkompass.publish.layout import Layout
from valkompass.publish.output import WRITTEN_LIST, encoded
from valkompass.stats.tables import TABLES
from valkompass.study.fields import check_id
from valkompass.study.load import load_study
from valkompass.wording.strings import REFERENCE_LANGUAGE
from valkompass.wording.view import View

NAMING_OTHER_FILES = (".html", ".css", ".js", ".svg", ".json")


@dataclass(frozen=True)
class Frozen:
    edition: Edition
    folder: Path
    size: int  # bytes
    built: Built


def freeze(content: Path, name: str, url: str | None = None) -> Frozen:
    settings, earlier = load_study(content).settings, stored_editions(content)
    name, git = checked(check_id, name), Git(content)
    for taken in (content / FOLDER).glob("*"):
        if taken.name.casefold() == name.casefold():  # one name, on macOS and Windows
            raise user_error("this edition exists already, and never changes. Choose another name.", taken)
    if git.ask("check-ignore", f"{FOLDER}/") and not git.ask("check-ignore", "study.yaml"):
        message = "git ignores this folder, so the edition would be lost. Take it out of .gitignore."
        raise user_error(message, content / FOLDER)
    live = checked_address(url) if url else settings.url or known_address(git, "origin", own_domain(content))
    address = f"{live.rstrip('/')}/{FOLDER}/{quote(name)}/" if live else None

    with TemporaryDirectory() as scratch:
        site = Path(scratch) / "site"
        built = build_site(content, site, address, publishing=True)
        layouts = [Layout(View(built.study, built.report, code), address) for code in settings.languages]
        edition = Edition(
            format=FORMAT,
            name=name,
            number=earlier[-1].number + 1 if earlier else 1,
            date=datetime.date.today(),
            url=address,
            languages={layout.language: _front(layout.view) for layout in layouts},
            files={},
        )
        files = _files(site, built, layouts, edition)
    edition = edition.model_copy(update={"files": {file: checksum(files[file]) for file in sorted(files)}})
    files[MANIFEST] = edition.model_dump_json(indent=1).encode() + b"\n"
    _write(content / edition.folder, files)
    return Frozen(edition, content / edition.folder, sum(map(len, files.values())), built)


def _front(view: View) -> Front:
    return Front(title=view.title, standfirst=view.t("headline"), byline=view.say(view.study.settings.byline))


def _files(site: Path, built: Built, layouts: list[Layout], edition: Edition) -> dict[str, bytes]:
    """All but the pages that show replies, the downloads that hold them, and assets that nothing names."""
    current = {*built.browsing_files, *HOST_FILES, WRITTEN_LIST}
    current |= {f"{layout.language}/{FOLDER}.html" for layout in layouts}
    names = [name for name in files_in(site) if name not in current and not name.startswith(f"{FOLDER}/")]
    assets = {name for name in names if name.startswith("assets/")}
    files = {name: (site / name).read_bytes() for name in names if name not in assets}
    files |= _data(site, built, layouts, edition)
    unread = list(files)
    while unread:
        if (name := unread.pop()).endswith(NAMING_OTHER_FILES):
            named = {asset for asset in assets - files.keys() if _is_named(asset, files[name])}
            files |= {asset: (site / asset).read_bytes() for asset in named}
            unread += named

    views = {layout.language: layout.view for layout in layouts}
    whole_pages = {"index.html", *(f"{code}/{page}.html" for code in views for page in (*DOCUMENTS, "data"))}
    for name in (name for name in files if name.endswith(".html") and name not in assets):
        view = views.get(name.partition("/")[0], layouts[0].view)
        page = with_links_marked(files[name].decode(), name, files, edition, view.t("edition.current_link"))
        files[name] = encoded(with_notice_mark(page) if name in whole_pages else page)
    return files


def _is_named(asset: str, text: bytes) -> bool:
    """By its name alone, which also finds what a stylesheet or a script loads."""
    name = asset.rpartition("/")[2]
    return name.encode() in text or quote(name).encode() in text


def _data(site: Path, built: Built, layouts: list[Layout], edition: Edition) -> dict[str, bytes]:
    """The result tables, with a data page and a citation of their own."""
    english = View(built.study, built.report, REFERENCE_LANGUAGE)
    (site / "data/citation.txt").write_bytes(encoded(citation(edition, english, edition.url) + "\n"))
    downloads = [Download.of(site, name) for name in (*RESULT_FILES, "citation.txt")]
    files = {f"data/{item.name}": (site / "data" / item.name).read_bytes() for item in downloads}
    files["data/SHA256SUMS"] = checksums(downloads).encode()
    for layout in layouts:
        page = layout.render(
            "edition_data.html",
            path="data.html",
            root="",
            downloads=downloads,
            citation=citation(edition, layout.view, edition.url),
            dictionary={name: rows for name, rows in dictionary(layout.view).items() if name in TABLES},
        )
        files[f"{layout.language}/data.html"] = encoded(page)
    return files


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """All or nothing."""
    folder.parent.mkdir(exist_ok=True)
    for rules in ("gitattributes", "gitignore"):
        if not (folder.parent / f".{rules}").exists():
            shutil.copyfile(Path(__file__).with_name(rules), folder.parent / f".{rules}")
    with TemporaryDirectory(prefix=".freezing-", dir=folder.parent) as scratch:
        write_new(draft := Path(scratch) / "edition", files)
        draft.rename(folder)
