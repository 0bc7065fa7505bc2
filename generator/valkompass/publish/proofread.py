"""Mistakes in an author's articles, strings and templates that show without any data.

That includes the branches that today's replies do not take, which would otherwise fail months later.
"""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from jinja2 import Environment, meta, nodes

from valkompass.charts import figure_names, own_figure_files
from valkompass.claims import CLAIMS
from valkompass.errors import Problem, UserError, suggest
from valkompass.study.load import load_study
from valkompass.study.model import Study
from valkompass.study.text import read_text
from valkompass.wording import sandbox
from valkompass.wording.names import FILTERS, NAMES
from valkompass.wording.strings import load_strings, locale_of, section_folders, string_keys

TEMPLATES = Path(__file__).parent / "templates"
ARTICLE_NAMES = ("section", "figure", "verbatim")


def load_proofread(content: Path) -> Study:
    """The study, or one error with the problems of all its files."""
    try:
        study = load_study(content)
    except UserError as error:
        raise UserError(*error.problems, *_proofread(content, ())) from None
    if problems := _proofread(content, study.settings.languages):
        raise UserError(*problems)
    if own_figure_files(content):
        from valkompass.charts.own_files import check_own_figures  # loads Altair

        check_own_figures(study)
    return study


def _proofread(content: Path, languages: Collection[str]) -> list[Problem]:
    """Where the study's languages are unknown, those that the content has files for."""
    found = [path.stem for path in content.glob("locales/*.yaml")]
    found += [path.name for path in content.glob("article/*") if path.is_dir()]
    problems = list(unused_files(content))
    for language in languages or sorted(set(found)):
        try:
            locale_of(load_strings(content, language))
        except UserError as error:
            problems += error.problems
        own, built_in = section_folders(content, language)
        sections = [Path(name).stem for name in sandbox.templates_in(own, built_in)]
        for path in sorted(own.glob("[!.]*.md")):
            problems += proofread_section(path, sections)
    return problems


def proofread_section(path: Path, sections: Collection[str]) -> list[Problem]:
    choices: dict[str, Collection[str]] = dict.fromkeys(("claim", "claims", "holds", "leaning"), CLAIMS)
    content = path.parents[2]  # of article/LANGUAGE/NAME.md
    choices |= {"section": sections, "figure": figure_names(content), "t": string_keys()}
    try:
        with sandbox.explained(()):
            return list(_unknown_names(path, choices))
    except UserError as error:
        return list(error.problems)


def unused_files(content: Path) -> Iterator[Problem]:
    """Files that are meant to change the site, but that a wrong name keeps from it."""
    built_in, own = sandbox.templates_in(TEMPLATES), sandbox.templates_in(content / "templates")
    for name in sorted(own.keys() - built_in.keys()):
        if not any(name in read_text(other) for other in own.values()):
            cause = "no built-in template has this name, and none of yours uses it."
            yield Problem(f"{cause} {suggest(name, built_in)}", own[name])
    for path in sorted(content.glob("article/*/[!.]*.md")):
        own_folder, behind = section_folders(content, path.parent.name)
        if not (own_folder / "index.md").exists() and not (behind / path.name).exists():
            yield Problem(
                "nothing uses this file. Call it index.md, or name it in an index.md beside it.", path
            )


def _unknown_names(path: Path, choices: Mapping[str, Collection[str]]) -> Iterator[Problem]:
    """`choices` are the first arguments that `figure("…")` and the like can have."""
    jinja = Environment(optimized=False)
    tree = jinja.parse(read_text(path), filename=str(path))

    def unknown(node: nodes.Node, kind: str, name: str, known: Collection[str]) -> Problem:
        return Problem(f'unknown {kind} "{name}". {suggest(name, known)}', path, f"line {node.lineno}")

    filters, used = [*FILTERS, *jinja.filters], list(tree.find_all(nodes.Filter))
    yield from (unknown(use, "filter", use.name, filters) for use in used if use.name not in filters)
    jinja.filters |= {use.name: _never_run for use in used}
    names, known = list(tree.find_all(nodes.Name)), [*NAMES, *ARTICLE_NAMES]
    undeclared = meta.find_undeclared_variables(tree) - {name.name for name in names if name.ctx != "load"}
    yield from (
        unknown(name, "name", name.name, known) for name in names if name.name in undeclared - set(known)
    )
    for call in tree.find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in choices and call.args:
            argument, allowed = call.args[0], choices[call.node.name]
            if isinstance(argument, nodes.Const) and str(argument.value) not in allowed:
                yield unknown(call, call.node.name, str(argument.value), allowed)


def _never_run(*_: object) -> None:
    raise nodes.Impossible
