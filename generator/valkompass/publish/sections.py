"""An article's Markdown, put together from its sections' templates."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path

from jinja2 import Undefined
from jinja2.ext import Extension
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from valkompass.charts import GRIDS, MODULE_OF
from valkompass.errors import UserError, user_error
from valkompass.publish.article import DOCUMENTS, Document, render_document
from valkompass.publish.fingerprints import file_hash, key_of
from valkompass.publish.output import Output
from valkompass.publish.proofread import proofread_section
from valkompass.study.text import read_text
from valkompass.wording import sandbox
from valkompass.wording.strings import REFERENCE_LANGUAGE, built_in_folder, section_folders
from valkompass.wording.view import View

# Gives what it has kept for these inputs, or else calls the function and keeps its result.
Remember = Callable[[tuple[object, ...], Callable[[], str]], str]
MOST_SECTIONS = 500
# Character references are text to both Markdown and HTML, wherever a value lands.
AS_TEXT = {ord(mark): f"&#{ord(mark)};" for mark in "\t\n\r!\"#$&'()*+-.:<=>[\\]^_`{|}~"}
WHOLE_LINE_TAG = re.compile(r"^[ \t]*(\{[%#](?:(?![%#]\}).)*?)(-?[%#]\})[ \t]*\r?\n", re.MULTILINE)
READS_OTHER_FILES = re.compile(r"\{%[-+]?\s*(include|import|from|extends)\b")
NESTED_SECTION = re.compile(r"<!--insert (.*?)-->")


class WholeLineTags(Extension):
    """A tag alone on its line leaves no blank line, which would end the paragraph."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # The line break moves inside the tag, so that errors keep their line numbers.
        return WHOLE_LINE_TAG.sub(r"\1\n\2", source)


class Sections:
    """Each is rendered apart, with marks for what it takes in, so that an edit redoes only its own."""

    def __init__(self, view: View, remember: Remember) -> None:
        self.view, self._remember, self._expanded = view, remember, 0
        self.own_folder, built_in = section_folders(view.study.folder, view.language)
        self.loader = sandbox.loader(self.own_folder, built_in)
        self.templates = sandbox.templates_in(self.own_folder, built_in)
        self.files = {path.stem: path for path in self.templates.values() if path.suffix == ".md"}
        self.translated = built_in_folder(view.language) is not None

    def markdown(self, name: str, within: tuple[str, ...] = ()) -> str:
        path = self.files[name]
        self._expanded += 1
        if name in within or self._expanded > MOST_SECTIONS:
            cause = "includes itself" if name in within else f"is past the limit of {MOST_SECTIONS} sections"
            raise user_error(f'the section "{name}" {cause}. Remove it here.', self.files[within[-1]])
        source = read_text(path)
        others = map(file_hash, self.templates.values()) if READS_OTHER_FILES.search(source) else ()
        own = path.parent == self.own_folder
        text = self._remember(
            (name, own, source, sorted(self.files), *others), partial(self._render, path, own)
        )
        text = NESTED_SECTION.sub(lambda mark: self.markdown(json.loads(mark[1]), (*within, name)), text)
        anchor = re.sub(r"\W", "-", name)
        marked = f"\n\n<!--section {anchor}-->\n\n{text}\n\n"
        language = self.view.language if own else REFERENCE_LANGUAGE
        return marked if self.translated else f'\n\n<div lang="{language}">{marked}</div>\n\n'

    def _render(self, path: Path, own: bool) -> str:
        if own and (problems := proofread_section(path, self.files)):
            raise UserError(*problems)
        jinja = self._own if own or self.translated else self._english
        with sandbox.explained(jinja.globals):
            return jinja.get_template(path.name).render()

    @cached_property
    def _own(self) -> ImmutableSandboxedEnvironment:
        return self._environment(self.view)

    @cached_property
    def _english(self) -> ImmutableSandboxedEnvironment:
        """A section that no one has translated is shown whole in English, numbers and all."""
        return self._environment(View(self.view.study, self.view.report, REFERENCE_LANGUAGE))

    def _environment(self, view: View) -> ImmutableSandboxedEnvironment:
        names = view.names | {"section": self._section, "figure": self._figure, "verbatim": _verbatim}
        return sandbox.environment(
            names,
            view.filters,
            loader=self.loader,
            autoescape=True,
            finalize=_finalize,
            extensions=[WholeLineTags],
        )

    def _section(self, name: str) -> Markup:
        if name not in self.files:
            raise sandbox.UnknownName("section", name, self.files)
        return _mark("insert", name)

    def _figure(self, name: str, panel: str = "") -> Markup:
        if name not in MODULE_OF and name not in GRIDS:
            raise sandbox.UnknownName("figure", name, [*MODULE_OF, *GRIDS])
        if panel and panel not in self.view.study.panels:
            raise sandbox.UnknownName("panel", panel, self.view.study.panels)
        return _mark("figure", [name, "" if panel == self.view.panel_id else panel])


def _mark(kind: str, value: object) -> Markup:
    return Markup(f"\n\n<!--{kind} {json.dumps(value)}-->\n\n")


def _as_text(value: object) -> Markup:
    return value if isinstance(value, Markup) else Markup(str(value).translate(AS_TEXT))


def _finalize(value: object) -> Markup:
    if value is None:
        raise ValueError("this has no value to print with today's data")
    if callable(value) and not isinstance(value, Undefined):
        raise ValueError("this is a function, and needs ()")
    return _as_text(value)


def _verbatim(value: object) -> Markup:
    """Text, or data as JSON, in a block of its own."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=2)
    return Markup("\n\n<pre>{}</pre>\n\n").format(_as_text(text))


def documents_of(output: Output, key: str, view: View) -> Iterator[Document]:
    def remember(inputs: tuple[object, ...], produce: Callable[[], str]) -> str:
        return output.part(key_of(key, inputs), lambda _: produce())

    def convert(name: str, source: str) -> str:
        return remember((name, source), lambda: render_document(name, source).to_json())

    sections = Sections(view, remember)
    for name in DOCUMENTS:
        document = Document.from_json(convert(name, sections.markdown(name)))
        for (figure, _), count in Counter(document.blocks).items():
            if count > 1:
                message = (
                    f'the figure "{figure}" is on this page {count} times, counting its sections. Keep one.'
                )
                raise user_error(message, sections.files[name])
        yield document
