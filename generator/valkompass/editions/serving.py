"""The editions in a built site: their files, each page's notice, and the page that lists them."""

import re
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote

from valkompass.editions.stored import FOLDER, MANIFEST, NOTICE_MARK, Edition
from valkompass.folders import files_in
from valkompass.hashes import key_of
from valkompass.publish.differences import Differences, Published
from valkompass.publish.layout import Layout
from valkompass.publish.links import LINK, link_to, redirected, target_of, value_of
from valkompass.publish.output import Output, StagedFiles, encoded
from valkompass.wording.view import View

LIST_PAGE = f"{FOLDER}.html"


@dataclass(frozen=True)
class Listed:
    edition: Edition
    language: str  # the reader's, if the edition has it
    citation: str
    changes: list[str] | None  # from the edition before, if there is one


def write_editions(site: Output, layouts: list[Layout], editions: list[Edition], key: str) -> None:
    """The rest of the site must be there first. `key` stands for all that it depends on."""
    stored = files_in(layouts[0].view.study.folder / FOLDER)
    states = [(name, stat.st_mtime_ns, stat.st_size) for name in stored for stat in [stored[name].stat()]]
    site.part(key_of(key, editions, states, sorted(site.names())), partial(_write, site, layouts, editions))


def citation(edition: Edition, view: View, url: str | None) -> str:
    """`url` is the edition's own address."""
    language = edition.language_for(view.language)
    front, address = edition.languages[language], f"{url}{language}/" if url else ""
    return view.t("edition.citation", front=front, name=edition.name, day=edition.date, address=address)


def _address(edition: Edition, layout: Layout) -> str | None:
    return f"{layout.url}{quote(edition.folder)}/" if layout.url else edition.url


def _write(site: Output, layouts: list[Layout], editions: list[Edition], files: StagedFiles) -> None:
    content = layouts[0].view.study.folder
    results = [_result(edition, content) for edition in editions]
    results.append(Published.of(lambda name: site.path(name).read_text(encoding="utf-8")))
    for layout in layouts:
        view = layout.view
        *between, since = [list(Differences(before, after, view)) for before, after in pairwise(results)]
        listed = [
            Listed(one, one.language_for(view.language), citation(one, view, _address(one, layout)), changes)
            for one, changes in zip(editions, [None, *between], strict=True)
        ]
        layout.write_page(files, LIST_PAGE, "editions.html", listed=listed[::-1], since=since)
    current = site.names() | {
        *files.names,
        *(f"{one.folder}/{name}" for one in editions for name in one.files),
    }
    for edition in editions:
        old = bool(since) or edition is not editions[-1]
        _write_edition(edition, editions[-1], old, layouts, current, files)


def _result(edition: Edition, content: Path) -> Published:
    return Published.of(lambda name: edition.read(content, name).decode() if name in edition.files else None)


def _write_edition(
    edition: Edition,
    newest: Edition,
    old: bool,
    layouts: list[Layout],
    current: set[str],
    files: StagedFiles,
) -> None:
    study = layouts[0].view.study
    corrected = any(correction.date >= edition.date for correction in study.settings.corrections)
    files.write(f"{edition.folder}/{MANIFEST}", edition.model_dump_json(indent=1) + "\n")
    for name in edition.files:
        stored, path = edition.read(study.folder, name), f"{edition.folder}/{name}"
        if not name.endswith(".html") or name.startswith("assets/"):
            files.write(path, stored)
            continue
        layout = next((one for one in layouts if name.startswith(f"{one.language}/")), layouts[0])
        home = link_to(f"{layout.language}/index.html", path)
        page = LINK.sub(partial(_alive, path, current, home), stored.decode())
        if edition.url:  # the site may have moved
            page = page.replace(edition.url, _address(edition, layout) or edition.url)
        notice = layout.render(
            "edition_notice.html",
            edition=edition,
            old=old,
            corrected=corrected,
            newer=None if edition is newest else newest,
            newer_link=link_to(f"{newest.folder}/{newest.language_for(layout.language)}/index.html", path),
            root=home.removesuffix("index.html"),
        )
        files.write(path, encoded(page.replace(NOTICE_MARK, notice, 1)))


def _alive(page: str, current: set[str], home: str, link: re.Match[str]) -> str:
    """A current page may be gone by now, with its model or its language. The article then stands in."""
    target = target_of(value_of(link), page)
    if not target or target[0].startswith("/"):
        return link[0]
    return link[0] if {target[0], f"{target[0]}/index.html"} & current else redirected(link, home)
