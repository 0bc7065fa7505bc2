"""Mistakes in an author's articles, strings and templates that show without any data.

That includes the branches that today's replies do not take, which would otherwise fail months later.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from jinja2 import Environment, meta, nodes

from valkompass.charts import figure_names, own_figure_files
from valkompass.charts.renderer import Renderer
from valkompass.claims import CLAIMS
from valkompass.editions.stored import stored_editions
from valkompass.errors import Problem, UserError, unknown_name
from valkompass.publish.article import with_ids_marked
from valkompass.publish.brand import Brand
from valkompass.publish.claim_fields import fields_read
from valkompass.publish.misplaced import unused_files
from valkompass.study.load import load_study
from valkompass.study.model import Study
from valkompass.study.text import read_text
from valkompass.wording import sandbox
from valkompass.wording.names import FILTERS, NAMES
from valkompass.wording.strings import load_strings, locale_of, section_folders, string_keys

Names = tuple[str, ...]
Use = tuple[nodes.Node, str, str, Collection[str]]  # where, the kind of name, the name, and those known
ARTICLE_NAMES = (*NAMES, "section", "figure", "verbatim")


def load_proofread(content: Path) -> Study:
    """The study, or one error with the problems of all its files."""
    try:
        study = load_study(content)
    except UserError as error:
        raise UserError(*error.problems, *_proofread(content, (), None)) from None
    if problems := _proofread(content, study.settings.languages, study.panels):
        raise UserError(*problems)
    Brand.of(study)
    stored_editions(content)
    if own_figure_files(content):
        from valkompass.charts.own_files import check_own_figures  # loads Altair

        with closing(Renderer()) as renderer:
            check_own_figures(study, renderer)
    return study


def _proofread(content: Path, languages: Collection[str], panels: Collection[str] | None) -> list[Problem]:
    """Where the study's languages are unknown, those that the content has files for."""
    found = [path.stem for path in content.glob("locales/*.yaml")]
    found += [path.name for path in content.glob("article/*") if path.is_dir()]
    problems = list(unused_files(content, languages))
    for language in languages or sorted(set(found)):
        try:
            locale_of(load_strings(content, language))
        except UserError as error:
            problems += error.problems
        for path in own_sections(content, language):
            problems += proofread_section(path, section_files(content, language), panels)
    return problems


def section_files(content: Path, language: str) -> dict[str, Path]:
    """By name: the study's own, or else the built-in one."""
    templates = sandbox.templates_in(*section_folders(content, language))
    return {path.stem: path for path in templates.values() if path.suffix == ".md"}


def own_sections(content: Path, language: str) -> list[Path]:
    return sorted(section_folders(content, language)[0].glob("[!.]*.md"))


def proofread_section(path: Path, sections: Collection[str], panels: Collection[str] | None) -> list[Problem]:
    """`panels` is None where the study cannot be read."""
    figures = figure_names(path.parents[2])  # of article/LANGUAGE/NAME.md
    known = tuple(sections), tuple(figures), tuple(CLAIMS), None if panels is None else tuple(panels)
    try:
        with sandbox.explained(()):
            return list(_section_problems(path, read_text(path), *known))
    except UserError as error:
        return list(error.problems)


@lru_cache(maxsize=256)  # an edit in a preview changes one section of many
def _section_problems(
    path: Path, text: str, sections: Names, figures: Names, claims: Names, panels: Names | None
) -> list[Problem]:
    jinja, source = Environment(optimized=False), with_ids_marked(text)
    tree = jinja.parse(source, filename=str(path))
    # All up to the end of the next comment would be lost.
    message = "a comment that opens with {# is not closed before the next one. End it with #}."
    unclosed = (line for line, kind, token in jinja.lex(source) if kind == "comment" and "{#" in token)
    choices: dict[str, Collection[str]] = dict.fromkeys(("claim", "claims", "holds", "leaning"), claims)
    choices |= {"section": sections, "figure": figures, "t": string_keys()}
    return [Problem(message, path, f"line {line}") for line in unclosed] + [
        Problem(unknown_name(kind, name, known), path, f"line {node.lineno}")
        for node, kind, name, known in _names_used(jinja, tree, choices, panels)
        if name not in known
    ]


def _names_used(
    jinja: Environment, tree: nodes.Template, choices: Mapping[str, Collection[str]], panels: Names | None
) -> Iterator[Use]:
    """`choices` are the first arguments that `figure("…")` and the like can have."""
    filters, used = [*FILTERS, *jinja.filters], list(tree.find_all(nodes.Filter))
    yield from ((use, "filter", use.name, filters) for use in used)
    jinja.filters |= {use.name: _never_run for use in used}
    yield from ((use, "field", use.attr, known) for use, known in fields_read(tree, {}))
    for given in tree.find_all(nodes.Keyword):
        panel = given.value.value if given.key == "panel" and isinstance(given.value, nodes.Const) else None
        if panel and panels is not None:
            yield given, "panel", str(panel), panels
    names = list(tree.find_all(nodes.Name))
    undeclared = meta.find_undeclared_variables(tree) - {name.name for name in names if name.ctx != "load"}
    yield from ((name, "name", name.name, ARTICLE_NAMES) for name in names if name.name in undeclared)
    for call in tree.find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and (function := call.node.name) in choices:
            for argument in call.args if function == "claims" else call.args[:1]:
                if isinstance(argument, nodes.Const):
                    yield call, function, str(argument.value), choices[function]


def _never_run(*_: object) -> None:
    raise nodes.Impossible
