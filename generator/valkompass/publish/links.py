"""The links in a built page.

Patterns find them, since a site can have hundreds of megabytes of pages. That is safe because our pages
escape every < and > in text.
"""

import posixpath
import re
from html import unescape
from urllib.parse import quote, unquote

from markupsafe import escape

# The < stands before the alternatives, where it makes the search five times as quick.
NOT_MARKUP = re.compile(r"<(?:!--.*?-->|((script|style|textarea)\b[^>]*>).*?</\2>)", re.DOTALL)
VALUE = r"""(?P<value>"[^"]*"|'[^']*'|[^\s>]+)"""
TAG_WITH_ATTRIBUTES = re.compile(r"<[a-zA-Z][\w-]*(\s[^>]*)>")
ATTRIBUTE = re.compile(rf"([\w:-]+)\s*=\s*{VALUE}")
LINK = re.compile(
    r"""<a(?P<before>(?:\s+[\w:-]+(?:="[^"]*"|='[^']*')?)*?)"""
    rf"\s+href={VALUE}(?P<after>[^>]*)>(?P<text>.*?)</a>",
    re.DOTALL,
)
SRCSET_ADDRESS = re.compile(r"(\S*[^\s,])(?:,\s|[^,]*)")
ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)


def value_of(found: re.Match[str]) -> str:
    return _text(found["value"])


def redirected(link: re.Match[str], address: str) -> str:
    return link[0].replace(link["value"], f'"{escape(address)}"', 1)


def _text(quoted: str) -> str:
    return unescape(quoted.strip("\"'")).strip()


def _opening_tag(not_markup: re.Match[str]) -> str:
    return f"<{not_markup[1]}" if not_markup[1] else ""


def anchors_and_links(page: str) -> tuple[set[str], set[str]]:
    anchors: set[str] = set()
    links: set[str] = set()
    tags = set(TAG_WITH_ATTRIBUTES.findall(NOT_MARKUP.sub(_opening_tag, page)))
    for name, quoted in {attribute for tag in tags for attribute in ATTRIBUTE.findall(tag)}:
        if name in ("id", "name"):
            anchors.add(_text(quoted))
        elif name in ("href", "src", "poster"):
            links.add(_text(quoted))
        elif name == "srcset":
            links.update(SRCSET_ADDRESS.findall(_text(quoted)))
    return anchors, links


def target_of(link: str, page: str) -> tuple[str, str] | None:
    """The file, by its name within the site, and the anchor. None for a whole address."""
    if ELSEWHERE.match(link):
        return None
    address, _, anchor = link.partition("#")
    path = unquote(address.partition("?")[0])
    if path.endswith("/") or posixpath.basename(path) in (".", ".."):
        path += "/index.html"
    name = posixpath.normpath(posixpath.join(posixpath.dirname(page), path)) if path else page
    return name, unquote(anchor)


def link_to(name: str, page: str) -> str:
    """From one file of the site to another."""
    return quote(posixpath.relpath(f"/{name}", f"/{posixpath.dirname(page)}"))
