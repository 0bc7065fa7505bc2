"""Markdown to HTML, with gaps for the figures."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from html import unescape
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it.token import Token

DOCUMENTS = ("index", "evidence", "method")
GAP = re.compile(r"<\?figure (\[.*?\])\?>")
SECTION_MARK = re.compile(r"<\?anchor (\S+)\?>\n")
HEADING_ID = re.compile(r"<\?id (\S+)\?>")
OWN_ID = re.compile(r"^(.*(?<![\w{#])#{1,6} .*?)[ \t]*\{#([\w-]+)\}", re.MULTILINE)
TABLE = re.compile(r"<table\b.*?</table>", re.DOTALL)
Block = tuple[str, str]  # a figure, and its panel if the article names one


@dataclass(frozen=True)
class Document:
    name: str
    html: str
    contents: list[list[str]]  # each section's id and heading

    @property
    def blocks(self) -> list[Block]:
        return [(name, panel) for name, panel in map(json.loads, GAP.findall(self.html))]

    def filled(self, figures: list[str]) -> Markup:
        remaining = iter(figures)
        return Markup(GAP.sub(lambda _: next(remaining), self.html))


def with_ids_marked(template: str) -> str:
    """`## Heading {#id}` would otherwise open a comment."""
    return OWN_ID.sub(r"\1<?id \2?>", template)


@lru_cache(maxsize=16)  # an edit in a preview changes one page of several
def render_document(name: str, source: str) -> Document:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    # Authors indent within template tags, which must not make a code block.
    markdown = MarkdownIt().enable(["table", "strikethrough"]).disable("code").use(footnote_plugin)
    state: dict[str, Any] = {}
    tokens = markdown.parse(source, state)
    contents = _name_headings(tokens)
    html = markdown.renderer.render(tokens, markdown.options, state)
    html = TABLE.sub(r'<div class="scroll" tabindex="0">\g<0></div>', html)
    if name == "evidence":
        html = _with_claim_anchors(html)
    return Document(name, HEADING_ID.sub("", SECTION_MARK.sub("", html)), contents)


def _with_claim_anchors(html: str) -> str:
    """The story links to the first place where a claim is told."""
    for claim in set(re.findall(r'<span data-claim="([^"]+)"', html)):
        anchor = f"claim-{unescape(claim)}"
        if f'id="{anchor}"' not in html:
            html = html.replace(f'<span data-claim="{claim}"', f'<span id="{anchor}" data-claim="{claim}"', 1)
    return html


def _name_headings(tokens: list["Token"]) -> list[list[str]]:
    """Headings are named for their section's file, so a link holds in every language."""
    contents, section = [], ""
    used: Counter[str] = Counter()
    for index, token in enumerate(tokens):
        if token.type == "html_block" and (mark := SECTION_MARK.match(token.content)):
            section = mark[1]
        elif token.type == "heading_open":
            used[section] += 1
            anchor = section if used[section] == 1 else f"{section}-{used[section]}"
            parts = tokens[index + 1].children or ()
            for part in parts:
                if part.type == "html_inline" and (own := HEADING_ID.match(part.content)):
                    # The section keeps its anchor, and a section about another panel gets ids of its own.
                    named, anchor = anchor, own[1] + "".join(section.partition("--")[1:])
                    part.content = f'<span id="{named}"></span>' if named == section != anchor else ""
            token.attrSet("id", anchor)
            if token.tag == "h2":
                contents.append([anchor, "".join(p.content for p in parts if p.type != "html_inline")])
    return contents
