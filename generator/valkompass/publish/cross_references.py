"""Links between the sections of an article, which an author may move or leave out."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from valkompass.publish.article import DOCUMENTS, Document
from valkompass.publish.links import LINK, anchors_and_links, link_to, target_of, value_of

METHOD = "method.html"  # shares names such as #map with the article's sections, for other things


def with_links_mended(
    documents: list[Document], figures: list[list[str]], authors_places: Callable[[str], Iterable[object]]
) -> list[Document]:
    """Takes one language's documents, and the figures of each.

    A link follows its section to the page that has it. If none has, a built-in link becomes plain text,
    and an author's is left for the link check to name.
    """
    anchors = {
        f"{document.name}.html": anchors_and_links(document.html)[0].union(*map(_figure_anchor, own))
        for document, own in zip(documents, figures, strict=True)
    }

    def mended(page: str, link: re.Match[str]) -> str:
        name, anchor = target_of(value_of(link), page) or ("", "")
        if name.removesuffix(".html") not in DOCUMENTS or not anchor or anchor in anchors.get(name, ()):
            return link[0]
        for other, known in anchors.items():
            if anchor in known and METHOD not in (name, other):
                address = (
                    f"{'' if other == page else link_to(other, page)}#{value_of(link).partition('#')[2]}"
                )
                return link[0].replace(link["value"], f'"{address}"', 1)
        return link[0] if any(authors_places(value_of(link))) else link["text"]

    return [
        replace(document, html=LINK.sub(partial(mended, f"{document.name}.html"), document.html))
        for document in documents
    ]


def _figure_anchor(figure: str) -> set[str]:
    return anchors_and_links(figure.partition("</figcaption>")[0])[0]
