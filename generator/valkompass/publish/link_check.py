"""Every link, anchor and picture within the site must lead somewhere."""

import re
from collections.abc import Collection, Iterator
from functools import partial
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from valkompass.errors import Problem, UserError, closest
from valkompass.hashes import code_key, key_of
from valkompass.publish.links import anchors_and_links, link_to, target_of
from valkompass.publish.output import Output, StagedFiles
from valkompass.study.text import read_text

STYLESHEET = "assets/site.css"
STYLE_LINK = re.compile(r"""/\*.*?\*/|url\(\s*["']?([^"'#)][^"')]*?)["']?\s*\)""", re.DOTALL)
# Editions were checked when they were frozen, and the pages among the assets are not ours.
UNREAD = ("editions/", "assets/")
ALWAYS_THERE = re.compile(r"(top)?(:~:.*)?", re.IGNORECASE)  # browsers know these anchors themselves
AUTHORS_FILES = ("article/{language}/*.md", "locales/{language}.yaml", "templates/*", "*.yaml", STYLESHEET)


def check_links(site: Output, content: Path, url: str | None) -> None:
    """Each part of the site is read once, and what it links to is cached with it."""
    files = site.names()
    anchors: dict[str, list[str]] = {}
    links: list[list[str]] = []
    for hashes in site.hashes():
        if pages := list(filter(_is_read, hashes)):
            found = site.part(key_of("links", code_key(), hashes), partial(_read, site, pages))
            anchors |= found["anchors"]
            links += found["links"]
    root = urlsplit(url).path.rstrip("/") + "/" if url else None
    problems = {
        (name, anchor): _problem(content, page, link, cause)
        for name, anchor, page, link in links
        if (cause := _fault(name, anchor, page, root, files, anchors))
    }
    if problems:
        raise UserError(*dict.fromkeys(problems.values()))


def _is_read(name: str) -> bool:
    return name == STYLESHEET or (name.endswith(".html") and not name.startswith(UNREAD))


def _read(site: Output, pages: list[str], _: StagedFiles) -> dict[str, Any]:
    """Each page's anchors, and one link to each place that the pages link to."""
    anchors: dict[str, list[str]] = {}
    targets: dict[tuple[str, str], tuple[str, str]] = {}
    followed = set()
    for page in pages:
        text = site.path(page).read_text(encoding="utf-8", errors="replace")
        if page == STYLESHEET:
            links = set(filter(None, STYLE_LINK.findall(text)))
        else:
            own, links = anchors_and_links(text)
            anchors[page] = sorted(own)
        folder = page.rpartition("/")[0]
        for link in sorted(links):
            start = page if link.startswith(("#", "?")) else folder
            if (start, link) not in followed and (target := target_of(link, page)):
                targets.setdefault(target, (page, link))
            followed.add((start, link))
    return {"anchors": anchors, "links": [[*target, *first] for target, first in targets.items()]}


def _fault(
    name: str, anchor: str, page: str, root: str | None, files: Collection[str], anchors: dict[str, list[str]]
) -> str | None:
    """`root` is the path at which the site is served, if that is known."""
    if root and root != "/" and name.startswith(unquote(root)):
        name = name.removeprefix(unquote(root))
    elif name.startswith("/"):
        name = name[1:]
        if not any(file.startswith(name.partition("/")[0] + "/") for file in files):
            return None  # another part of the publisher's own web site
        if root != "/" and name in files:
            return f'a first / leaves a site that is served under a path. Write "{link_to(name, page)}".'
    if name not in files and f"{name}/index.html" not in files:
        namesake = [file for file in files if file.rpartition("/")[2] == name.rpartition("/")[2]]
        meant = closest(name, namesake, 0) if len(namesake) == 1 else closest(name, files, 0.8)
        remedy = f'Did you mean "{link_to(meant, page)}"?' if meant else "Add the file, or correct the link."
        return f"the site has no {name}. {remedy}"
    if name in anchors and anchor not in anchors[name] and not ALWAYS_THERE.fullmatch(anchor):
        meant = closest(anchor, anchors[name], 0.7)
        remedy = f'Did you mean "#{meant}"?' if meant else "Put its section back, or remove the link."
        return f'{name} has nothing called "#{anchor}". {remedy}'
    return None


def _problem(content: Path, page: str, link: str, cause: str) -> Problem:
    message = f'the link "{unquote(link)}" leads nowhere: {cause}'
    # A template writes the way up to the site's root with a name, so the rest is what can be found.
    for written in (link, link.lstrip("./")):
        for path, number in places_of(content, page.partition("/")[0], written):
            return Problem(message, path, f"line {number}")
    return Problem(f"on the page {page}, {message}")


def places_of(content: Path, language: str, link: str) -> Iterator[tuple[Path, int]]:
    """The lines on which the author has written this link."""
    whole = re.compile(rf"(?<![\w.-]){re.escape(unquote(link))}(?![\w/#-]|\.\w)")
    for pattern in AUTHORS_FILES:
        for path in sorted(content.glob(pattern.format(language=language))):
            if path.is_file() and not path.name.startswith("."):
                lines = unquote(unescape(read_text(path))).split("\n")
                yield from ((path, number) for number, line in enumerate(lines, 1) if whole.search(line))
