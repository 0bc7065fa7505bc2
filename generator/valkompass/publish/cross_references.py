"""Links between the sections of an article, which an author may move or leave out."""

import re
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from valkompass.publish.article import DOCUMENTS, Document
from valkompass.publish.link_check import places_of
from valkompass.publish.links import LINK, anchors_and_links, redirected, target_of, value_of
from valkompass.wording.strings import section_folders

METHOD = "method.html"  # shares names such as #map with the article's sections, for other things


def with_links_mended(
    documents: list[Document], figures: list[list[str]], content: Path, language: str
) -> list[Document]:
    """Takes one language's documents, and the figures of each.

    A link follows its section to the page that has it. If none has, a built-in link becomes plain text,
    and an author's is left for the link check to name.
    """
    anchors = {
        f"{document.name}.html": _anchors(document.html).union(*map(_figure_anchor, own))
        for document, own in zip(documents, figures, strict=True)
    }

    def mended(page: str, link: re.Match[str]) -> str:
        address = value_of(link)
        name, anchor = target_of(address, page) or ("", "")
        if name.removesuffix(".html") not in DOCUMENTS or not anchor or anchor in anchors.get(name, ()):
            return link[0]
        for other, known in anchors.items():
            if anchor in known and METHOD not in (name, other):
                return redirected(link, f"{'' if other == page else other}#{address.partition('#')[2]}")
        return link[0] if _is_authors(address, content, language) else link["text"]

    return [
        replace(document, html=LINK.sub(partial(mended, f"{document.name}.html"), document.html))
        for document in documents
    ]


def _is_authors(link: str, content: Path, language: str) -> bool:
    """A link that came with a copy of a built-in section, as in a translation, is still ours."""
    built_in = section_folders(content, language)[1]
    originals = (built_in / path.name for path, _ in places_of(content, language, link))
    return any(not (path.exists() and link in path.read_text(encoding="utf-8")) for path in originals)


def _figure_anchor(figure: str) -> set[str]:
    return _anchors(figure.partition("</figcaption>")[0])


@lru_cache(maxsize=256)  # an edit in a preview changes one of many
def _anchors(html: str) -> set[str]:
    return anchors_and_links(html)[0]
