"""A short text from study.yaml, such as a correction, with its links."""

import re
from functools import cache

from markupsafe import Markup, escape

from valkompass.publish.links import ELSEWHERE

BARE_ADDRESS = re.compile(r"(?<!\]\()(?<![<\[])https?://[^\s<>]*[^\s<>.,;:!?)”\"']")


@cache
def linked(text: str, root: str) -> Markup:
    """Markdown links and bare addresses work, and the rest is text. `root` leads to the article's folder."""
    if "](" not in text and "://" not in text:
        return escape(text)
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("zero").enable(["link", "autolink"])
    [line] = markdown.parseInline(BARE_ADDRESS.sub(r"<\g<0>>", text))
    for token in line.children or ():
        address = str(token.attrGet("href") or "")
        if address and not ELSEWHERE.match(address) and not address.startswith("/"):
            token.attrSet("href", root + ("index.html" if address.startswith("#") else "") + address)
    return Markup(markdown.renderer.render([line], markdown.options, {}))
