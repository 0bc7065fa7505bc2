"""The HTML templates, for one language."""

import re
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from babel import Locale, localedata
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from valkompass.charts.theme import heat_step
from valkompass.editions.stored import stored_editions
from valkompass.packaged import TEMPLATES
from valkompass.publish.article import Document
from valkompass.publish.brand import Brand
from valkompass.publish.linked_text import linked
from valkompass.publish.output import StagedFiles
from valkompass.publish.svg_faults import check_picture
from valkompass.wording import sandbox
from valkompass.wording.view import View


class Layout:
    def __init__(self, view: View, url: str | None) -> None:
        self.view, self.language = view, view.language
        self.url = url.rstrip("/") + "/" if url else None
        self.language_names = {code: _name_in_itself(code) for code in view.study.settings.languages}

    @cached_property
    def brand(self) -> Brand:
        return Brand.of(self.view.study)

    @property
    def has_editions(self) -> bool:
        return bool(stored_editions(self.view.study.folder))

    @cached_property
    def environment(self) -> ImmutableSandboxedEnvironment:
        view = self.view
        names = {
            "url": self.url,
            "has_editions": self.has_editions,
            "logo": self.brand.logo,
            "own_colors": self.brand.colors,
            "locale": str(view.format.locale),
            "direction": view.format.locale.text_direction,
            "language_names": self.language_names,
            "updated": view.updated,
            "heat_step": heat_step,
            "site_title": view.title,
            "url_path": urlsplit(self.url or "").path,
        }
        loader = sandbox.loader(view.study.folder / "templates", TEMPLATES)
        jinja = view.environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
        jinja.globals |= names
        jinja.filters |= {"markdown_text": _markdown_text, "linked": linked}
        return jinja

    @cached_property
    def scales(self) -> dict[str, list[tuple[str, Markup]]]:
        """Each question's options with the parties that chose them: the same on every page."""
        study = self.view.study
        with sandbox.explained(self.environment.globals):
            chip = self.environment.get_template("parts.html").module.chip  # type: ignore[attr-defined]
            chips = {party: chip(party) for party in study.parties}
        scales = defaultdict(list)
        for name, question in study.questions.items():
            for position, label in enumerate(study.options(question.scale, self.language)):
                chosen_by = (chips[party] for party, at in question.positions.items() if at == position)
                scales[name].append((label, Markup(" ").join(chosen_by)))
        return dict(scales)

    def render(self, template: str, /, **values: Any) -> str:
        with sandbox.explained([*self.environment.globals, *values]):
            found = self.environment.get_template(template)
            text = found.render(values)
        if not template.endswith(".svg"):
            return text
        if (source := Path(str(found.filename))).parent != TEMPLATES:
            check_picture(text, source)
        return self.brand.recoloured(text)

    def write_page(self, files: StagedFiles, path: str, template: str, /, **values: Any) -> None:
        """`path` is within the language's folder, and `root` leads back to that folder."""
        page = self.render(template, path=quote(path), root="../" * path.count("/"), **values)
        files.write(f"{self.language}/{path}", page)

    def write_document(self, document: Document, blocks: list[str], files: StagedFiles) -> None:
        template = "article.html" if document.name == "index" else f"{document.name}.html"
        self.write_page(
            files, f"{document.name}.html", template, body=document.filled(blocks), contents=document.contents
        )


def _name_in_itself(language: str) -> str:
    if not localedata.exists(language.replace("-", "_")):
        return language
    name = Locale.parse(language, sep="-").display_name or language
    return name[:1].upper() + name[1:]


def _markdown_text(text: str) -> Markup:
    """For Markdown that is published as such, and so should stay readable."""
    return Markup(re.sub(r"[\\`*_\[\]<>|&#~$]", r"\\\g<0>", text))
