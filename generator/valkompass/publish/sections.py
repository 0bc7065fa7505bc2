"""An article's Markdown, put together from its sections' templates."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import asdict, is_dataclass
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import FunctionLoader, Undefined
from jinja2.ext import Extension
from markupsafe import Markup
from pydantic import BaseModel

from valkompass.charts import figure_names
from valkompass.errors import UserError, user_error
from valkompass.hashes import file_hash, key_of
from valkompass.publish.article import DOCUMENTS, Block, Document, render_document, with_ids_marked
from valkompass.publish.output import Output, StagedFiles
from valkompass.publish.proofread import proofread_section, section_files
from valkompass.wording import sandbox
from valkompass.wording.strings import REFERENCE_LANGUAGE, built_in_folder, section_folders
from valkompass.wording.view import View

MOST_SECTIONS = 500
CONTROLS_FIGURE = '<?figure ["controls", ""]?>'
OFFERED_PLACE = "<?controls?>"  # for that figure, in a built-in section
# Character references are text to both Markdown and HTML, wherever a value lands.
AS_TEXT = {ord(mark): f"&#{ord(mark)};" for mark in "\t\n\r!\"#$&'()*+-.:<=>[\\]^_`{|}~"}
WHOLE_LINE_TAG = re.compile(r"^[ \t]*(\{[%#](?:(?![%#]\}).)*?)(-?[%#]\})[ \t]*\r?\n", re.MULTILINE)
NESTED_SECTION = re.compile(r"<\?section (.*?)\?>")
FIRST_HEADING = re.compile(r"(<div lang=\S+>\s*)?(<\?anchor \S+\?>\s*)?^## ", re.MULTILINE)
HEADING = re.compile(r'<h\d id="([^"]*)"')
CODE = r"(?P<code>^ *(?P<fence>```+|~~~+).*?^ *(?P=fence)|`[^`\n]*`)"
COMMENT = re.compile(CODE + r"|<!--.*?(?P<end>-->|\Z)", re.MULTILINE | re.DOTALL)
FOOTNOTE = re.compile(CODE + r"|\[\^(?P<label>[^\]\s]+)\](?P<defined>:)?", re.MULTILINE | re.DOTALL)


class WholeLineTags(Extension):
    """A tag alone on its line leaves no blank line, which would end the paragraph."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # The line break moves inside the tag, so that errors keep their line numbers.
        return WHOLE_LINE_TAG.sub(r"\1\n\2", with_ids_marked(source))


class Sections:
    """One page's sections. Each is rendered apart, and then takes the place of its mark."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.folders = section_folders(view.study.folder, view.language)
        self.files = section_files(view.study.folder, view.language)
        self.translated = built_in_folder(view.language) is not None
        self._environments: dict[tuple[str, str], sandbox.Sandbox] = {}
        self._expanded, self._told_first = 0, False
        self._footnotes: set[str] = set()
        self._loader = sandbox.loader(*self.folders)
        self.read: set[str] = set()  # the files that the page has used

    def page(self, name: str) -> str:
        """The replies decide which built-in sections show the controls' figure, so those give way."""
        text = self._with_controls(name)
        if CONTROLS_FIGURE not in text:
            text = text.replace(OFFERED_PLACE, CONTROLS_FIGURE, 1)
        return text.replace(OFFERED_PLACE, "")

    def _with_controls(self, name: str) -> str:
        """The result depends on the controls, so an article tells of them even if it does not ask to.

        They come before its first heading if it has no place for them, or if they are the finding.
        """
        story = self.view.story
        self._told_first = name != "method" and story.no_claim
        text = self.markdown(name)
        in_story = "failure" if story.no_claim else "meaning"
        told = any(f"<?anchor {section}?>" in text for section in ("controls", in_story))
        if name == "method" or told or not story.tells_controls:
            return text
        self._told_first = False
        start = heading.start() if (heading := FIRST_HEADING.search(text)) else len(text)
        return text[:start] + self.markdown("controls") + text[start:]

    def markdown(self, name: str, panel: str = "", within: tuple[Block, ...] = ()) -> str:
        """`panel` is empty for the leading one."""
        if self._told_first and (name, panel) == ("controls", ""):
            return ""
        self._expanded += 1
        if (looped := (name, panel) in within) or self._expanded > MOST_SECTIONS:
            cause = "includes itself" if looped else f"is past the limit of {MOST_SECTIONS} sections"
            raise user_error(f'the section "{name}" {cause}. Remove it here.', self.files[within[-1][0]])
        path = self.files[name]
        own = path.parent == self.folders[0]
        # A section that no one has translated is shown whole in English, numbers and all.
        language = self.view.language if own or self.translated else REFERENCE_LANGUAGE
        if own and (problems := proofread_section(path, self.files, self.view.study.panels)):
            raise UserError(*problems)
        jinja = self._environment(language, panel)
        with sandbox.explained(jinja.globals):
            text = self._with_own_footnotes(_without_comments(jinja.get_template(path.name).render(), path))
        if not own:
            text = text.replace(CONTROLS_FIGURE, OFFERED_PLACE)

        def nested(mark: re.Match[str]) -> str:
            inner, its_panel = json.loads(mark[1])
            return self.markdown(inner, its_panel, (*within, (name, panel)))

        anchor = re.sub(r"\W", "-", f"{name}--{panel}" if panel else name)
        marked = f"\n\n<?anchor {anchor}?>\n\n{NESTED_SECTION.sub(nested, text)}\n\n"
        return marked if self.translated else f'\n\n<div lang="{language}">{marked}</div>\n\n'

    def _with_own_footnotes(self, text: str) -> str:
        """A label that another section has defined already gets a new name in this one."""
        defined = {note["label"] for note in FOOTNOTE.finditer(text) if note["defined"]}
        taken = defined & self._footnotes
        self._footnotes |= defined

        def renamed(note: re.Match[str]) -> str:
            return note[0].replace("[^", f"[^{self._expanded}/") if note["label"] in taken else note[0]

        return FOOTNOTE.sub(renamed, text)

    def _environment(self, language: str, panel: str) -> sandbox.Sandbox:
        if (language, panel) not in self._environments:
            view = self.view
            if panel or language != view.language:
                view = View(view.study, view.report, language, panel or None)

            def section(name: str, panel: str = panel) -> Markup:
                return self._mark("section", name, self.files, panel)

            def figure(name: str, panel: str = panel) -> Markup:
                return self._mark("figure", name, figure_names(self.view.study.folder), panel)

            self._environments[language, panel] = jinja = view.environment(
                loader=FunctionLoader(self._load),
                autoescape=True,
                finalize=partial(_finalize, view),
                extensions=[WholeLineTags],
            )
            jinja.globals |= {"section": section, "figure": figure, "verbatim": _verbatim}
        return self._environments[language, panel]

    def _load(self, name: str) -> Any:
        self.read.add(name)
        return self._loader.load_func(name)

    def _mark(self, kind: str, name: str, known: Collection[str], panel: str) -> Markup:
        if name not in known:
            raise sandbox.UnknownName(kind, name, known)
        if panel and panel not in self.view.study.panels:
            raise sandbox.UnknownName("panel", panel, self.view.study.panels)
        block = name, "" if panel == self.view.panel_id else panel
        return Markup(f"\n\n<?{kind} {json.dumps(block)}?>\n\n")


def _without_comments(text: str, path: Path) -> str:
    """What an author comments out is left out, sections and figures too."""

    def kept(found: re.Match[str]) -> str:
        if not (found["code"] or found["end"]):
            raise user_error("a comment that opens with <!-- is never closed. End it with -->.", path)
        return found["code"] or ""

    return COMMENT.sub(kept, text)


def _as_text(value: object) -> Markup:
    return value if isinstance(value, Markup) else Markup(str(value).translate(AS_TEXT))


def _finalize(view: View, value: object) -> Markup:
    if value is None:
        raise ValueError("this has no value to print with today's data")
    if callable(value) and not isinstance(value, Undefined):
        raise ValueError("this is a function, and needs ()")
    value = view.printed(value)
    if isinstance(value, list | tuple | set | Iterator) and not isinstance(value, Undefined):
        raise ValueError("this is a list, and needs a filter such as `| listed` or `| parties`")
    if isinstance(value, dict | BaseModel) or is_dataclass(value) or hasattr(value, "__dict__"):
        raise ValueError(f"this has several parts. Name one of them: {', '.join(sandbox.names_of(value))}")
    return _as_text(value)


def _verbatim(value: object) -> Markup:
    """Text, or data as JSON, in a block of its own."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=2)
    return Markup("\n\n<pre>{}</pre>\n\n").format(_as_text(text))


def documents_of(output: Output, key: str, view: View) -> Iterator[Document]:
    """The article and the method page. Each is written anew when an own file that it has used changes."""
    own = sandbox.templates_in(section_folders(view.study.folder, view.language)[0])
    hashes = {name: file_hash(path) for name, path in own.items()}
    for name in DOCUMENTS:
        its_key, write = key_of(key, name, list(own)), partial(_document, view, name, hashes)
        if not output.part(its_key, write)["used"].items() <= hashes.items():
            output.forget(its_key)
        yield Document(**output.part(its_key, write)["document"])


def _document(view: View, name: str, hashes: dict[str, str], _: StagedFiles) -> dict[str, Any]:
    sections = Sections(view)
    document = render_document(name, sections.page(name))
    for (figure, _panel), count in Counter(document.blocks).items():
        if count > 1:
            message = f'the figure "{figure}" is on this page {count} times, counting its sections. Keep one.'
            raise user_error(message, sections.files[name])
    for anchor, count in Counter(HEADING.findall(document.html)).items():
        if count > 1:
            message = f'{count} headings on this page have the id "{anchor}". Give each an id of its own.'
            raise user_error(message, sections.files[name])
    used = {file: digest for file, digest in hashes.items() if file in sections.read}
    return {"document": asdict(document), "used": used}
