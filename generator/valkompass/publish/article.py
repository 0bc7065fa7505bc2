"""Markdown with Jinja, to HTML with gaps for the figures."""

import json
import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import cache
from typing import Any

from jinja2.ext import Extension
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.footnote import footnote_plugin

from valkompass.charts import GRIDS, MODULE_OF
from valkompass.errors import UserError, refuse
from valkompass.publish.proofread import proofread_article
from valkompass.wording import sandbox
from valkompass.wording.strings import REFERENCE_LANGUAGE, built_in_folder, section_folders
from valkompass.wording.view import View

DOCUMENTS = ("index", "method")
DEEPEST_SECTION = 8
# Character references are text to both Markdown and HTML, wherever a value lands.
AS_TEXT = {ord(mark): f"&#{ord(mark)};" for mark in "\t\n\r!\"#$&'()*+-.:<=>[\\]^_`{|}~"}
WHOLE_LINE_TAG = re.compile(r"^[ \t]*(\{[%#](?:(?![%#]\}).)*?)(-?[%#]\})[ \t]*\r?\n", re.MULTILINE)
GAP = re.compile(r"<!--block (\d+)-->")
SECTION_MARK = re.compile(r"<!--section (\S+)-->")


@dataclass(frozen=True)
class Document:
    name: str
    html: str
    contents: list[tuple[str, str]]  # each section's id and heading
    blocks: list[tuple[str, str]]  # each gap's figure, and its panel if the article names one

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> "Document":
        stored = json.loads(text)
        return cls(**stored | {"blocks": [tuple(block) for block in stored["blocks"]]})

    def filled(self, blocks: list[str]) -> Markup:
        return Markup(GAP.sub(lambda gap: blocks[int(gap[1])], self.html))


class WholeLineTags(Extension):
    """A tag alone on its line leaves no blank line, which would end the paragraph."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # The line break moves inside the tag, so that errors keep their line numbers.
        return WHOLE_LINE_TAG.sub(r"\1\n\2", source)


def as_text(value: object) -> Markup:
    return value if isinstance(value, Markup) else Markup(str(value).translate(AS_TEXT))


def _finalize(value: object) -> Markup:
    if value is None or (callable(value) and not isinstance(value, sandbox.Undefined)):
        raise ValueError(
            "this has no value to print with today's data"
            if value is None
            else "this is a function, and needs ()"
        )
    return as_text(value)


@dataclass
class Writer:
    view: View
    blocks: list[tuple[str, str]] = field(default_factory=list)
    open_sections: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        view = self.view
        self.own_folder, behind = section_folders(view.study.folder, view.language)
        self.loader = sandbox.Folders(self.own_folder, behind)
        built_in = built_in_folder(view.language)
        self.sections = [name.removesuffix(".md") for name in self.loader.files if name.endswith(".md")]
        self.own = self._environment(view)
        # A section that no one has translated is shown whole in English, numbers and all.
        self.english = (
            None if built_in else self._environment(View(view.study, view.report, REFERENCE_LANGUAGE))
        )

    def _environment(self, view: View) -> ImmutableSandboxedEnvironment:
        names: dict[str, Callable[..., Any]] = {
            "section": self.section,
            "figure": self.figure,
            "verbatim": verbatim,
        }
        return sandbox.environment(
            view.names | names,
            view.filters,
            loader=self.loader,
            autoescape=True,
            finalize=_finalize,
            extensions=[WholeLineTags],
        )

    def section(self, name: str) -> Markup:
        if name not in self.sections:
            raise sandbox.UnknownName("section", name, self.sections)
        path = self.loader.files[f"{name}.md"]
        if name in self.open_sections or len(self.open_sections) == DEEPEST_SECTION:
            place = self.loader.files[f"{self.open_sections[-1]}.md"]
            cause = f'the section "{name}" includes itself, or lies over {DEEPEST_SECTION} deep.'
            raise refuse(f"{cause} Remove it here.", place)
        english = self.english if path.parent != self.own_folder else None
        self.open_sections.append(name)
        text = Markup((english or self.own).get_template(path.name).render())
        self.open_sections.pop()
        language = REFERENCE_LANGUAGE if english else self.view.language
        marked = Markup("\n\n<!--section {}-->\n\n{}\n\n").format(re.sub(r"\W", "-", name), text)
        return Markup('\n\n<div lang="{}">{}</div>\n\n').format(language, marked) if self.english else marked

    def figure(self, name: str, panel: str = "") -> Markup:
        if name not in MODULE_OF and name not in GRIDS:
            raise sandbox.UnknownName("figure", name, [*MODULE_OF, *GRIDS])
        if panel and panel not in self.view.study.panels:
            raise sandbox.UnknownName("panel", panel, self.view.study.panels)
        if (block := (name, "" if panel == self.view.panel_id else panel)) in self.blocks:
            raise ValueError(f'the figure "{name}" is already on this page')
        self.blocks.append(block)
        return Markup("\n\n<!--block {}-->\n\n").format(len(self.blocks) - 1)


def verbatim(value: object) -> Markup:
    """Text, or data as JSON, in a block of its own."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=2)
    return Markup("\n\n<pre>{}</pre>\n\n").format(as_text(text))


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(footnote_plugin)


def render_document(view: View, name: str) -> Document:
    if name == DOCUMENTS[0] and (problems := list(proofread_article(view.study.folder, view.language))):
        raise UserError(*problems)
    writer = Writer(view)
    with sandbox.explained(writer.own.globals):
        source = str(writer.section(name))
    state: dict[str, Any] = {}
    # Authors indent within template tags, which must not make a code block.
    tokens = _markdown().disable("code").parse(source, state)
    contents = _name_headings(tokens)
    html = _markdown().renderer.render(tokens, _markdown().options, state)
    html = html.replace("<table>", '<div class="scroll" tabindex="0"><table>').replace(
        "</table>", "</table></div>"
    )
    return Document(name, re.sub(SECTION_MARK.pattern + r"\n", "", html), contents, writer.blocks)


def _name_headings(tokens: list[Token]) -> list[tuple[str, str]]:
    """Headings are named for their section's file, so a link holds in every language."""
    contents, section = [], ""
    used: dict[str, int] = {}
    for index, token in enumerate(tokens):
        if token.type == "html_block" and (mark := SECTION_MARK.match(token.content)):
            section = mark[1]
        elif token.type == "heading_open":
            used[section] = used.get(section, 0) + 1
            anchor = section if used[section] == 1 else f"{section}-{used[section]}"
            token.attrSet("id", anchor)
            if token.tag == "h2":
                words = (
                    part.content for part in tokens[index + 1].children or () if part.type != "html_inline"
                )
                contents.append((anchor, "".join(words)))
    return contents
