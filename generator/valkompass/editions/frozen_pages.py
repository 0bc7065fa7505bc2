"""What freezing changes in a page."""

import re
from collections.abc import Collection
from urllib.parse import quote

from markupsafe import escape

from valkompass.editions.stored import FOLDER, NOTICE_MARK, Edition
from valkompass.publish.links import LINK, link_to, redirected, target_of, value_of

ARROW = "\u2060↗\ufe0e"  # kept on its word's line, and never drawn as an emoji
# The cells of a grid have no room to spare.
SMALL_ARROW = f'<small style="font-size:8px;line-height:1;position:absolute">{ARROW}</small>'
BODY = re.compile(r"<body\b[^>]*>|(?=<(?:header|main|h1)\b)|\Z", re.IGNORECASE)


def with_notice_mark(page: str) -> str:
    return BODY.sub(rf"\g<0>{NOTICE_MARK}", page, count=1)


def with_links_marked(page: str, name: str, frozen: Collection[str], edition: Edition, title: str) -> str:
    """A link to what the edition lacks leads to the current site, and says so."""
    live = edition.url.removesuffix(f"{FOLDER}/{quote(edition.name)}/") if edition.url else None

    def marked(link: re.Match[str]) -> str:
        address = value_of(link)
        if edition.url and address.startswith(edition.url):
            target = target_of(address.removeprefix(edition.url), "index.html")
        elif live and address.startswith(live):
            target = ("", "")
        else:
            target = target_of(address, name)
        if not target or target[0] in frozen or target[0].startswith("/"):
            return link[0]
        if target[0]:
            query_and_anchor = address[len(re.split("[?#]", address)[0]) :]
            address = link_to(target[0], f"{edition.folder}/{name}") + query_and_anchor
        if target[0].startswith(f"{FOLDER}/"):
            return redirected(link, address)
        rest = link["before"] + link["after"]
        said = "" if " title=" in rest else f' title="{escape(title)}"'
        cell, *later = (page.rfind(tag, 0, link.start()) for tag in ("<td", "<th", "</table>"))
        mark = SMALL_ARROW if cell > max(later) else ARROW
        return f'<a href="{escape(address)}"{rest}{said} data-current>{link["text"]}{mark}</a>'

    return LINK.sub(marked, page)
