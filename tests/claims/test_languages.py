"""A translator sees prose: every threshold, comparison and choice of claim is made in Python."""

import pytest
from jinja2 import Environment, nodes

from tests.support.studies import PROJECT, SHIPPED
from valkompass.publish.article import with_ids_marked
from valkompass.wording.strings import BUILT_IN, load_strings

LANGUAGES = ("en", "sv")
SECTION_FOLDERS = (BUILT_IN, SHIPPED / "article", BUILT_IN.parent / "scaffold/starter/content/article")
LOGIC = (nodes.Compare, nodes.BinExpr, nodes.Neg, nodes.Test, nodes.Slice)
CHOOSING_FUNCTIONS = {"holds", "claims", "leaning"}
CHOOSING_FILTERS = set("select reject selectattr rejectattr first last min max sum sort round abs".split())


def sources(language):
    """Every section and string of a language, by a name that is the same in all of them."""
    found = {
        f"{folder.relative_to(PROJECT)}/{path.name}": path.read_text(encoding="utf-8")
        for folder in SECTION_FOLDERS
        for path in (folder / language).glob("*.md")
    }
    return found | {key: string.text for key, string in load_strings(SHIPPED, language).items()}


def flag(node):
    """The dotted name that a condition reads, or None if it does more than read one."""
    if isinstance(node, nodes.Not):
        return flag(node.node)
    if isinstance(node, nodes.Getattr) and (owner := flag(node.node)):
        return f"{owner}.{node.attr}"
    return node.name if isinstance(node, nodes.Name) else None


def conditions(tree):
    return [node.test for node in tree.find_all((nodes.If, nodes.CondExpr, nodes.For)) if node.test]


def is_default_text(node):
    """As in `url or ""`."""
    return isinstance(node, nodes.Or) and isinstance(node.right, nodes.Const)


def logic_in(source):
    tree = Environment().parse(with_ids_marked(source))
    found = [node for node in tree.find_all(LOGIC) if not is_default_text(node)]
    found += [test for test in conditions(tree) if not flag(test)]
    found += [name for name in tree.find_all(nodes.Name) if name.name in CHOOSING_FUNCTIONS]
    for use in tree.find_all(nodes.Filter):
        typed_number = isinstance(use.node, nodes.Const) and not isinstance(use.node.value, str)
        if typed_number or use.name in CHOOSING_FILTERS:
            found.append(use)
    return [f"line {node.lineno}: {node}" for node in found]


def choices_in(source):
    tree = Environment().parse(with_ids_marked(source))
    calls = {
        (call.node.name, call.args[0].value)
        for call in tree.find_all(nodes.Call)
        if flag(call.node) in ("claim", "section", "figure")
    }
    loops = {flag(loop.iter) for loop in tree.find_all(nodes.For)}
    return calls | loops | {flag(test) for test in conditions(tree)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_language_file_decides_anything(language):
    found = {name: logic_in(source) for name, source in sources(language).items()}
    assert len(found) > 300
    assert {name: logic for name, logic in found.items() if logic} == {}


@pytest.mark.parametrize(
    "source",
    [
        "{% if f.p <= 0.05 %}{% endif %}",
        "{% if f.a %}{% elif f.b and f.c %}{% endif %}",
        '{{ "a" if holds("first") }}',
        "{% for f in claims('first') %}{% endfor %}",
        "{{ f.parties[:4] }}",
        "{{ f.a / f.b }}",
        "{{ 0.05 | number }}",
        '{{ f.parties | select("in", other) }}',
    ],
)
def test_a_decision_in_a_language_file_would_be_seen(source):
    assert logic_in(source)


def test_both_languages_use_the_same_claims_and_flags():
    english, swedish = (
        {name: choices_in(text) for name, text in sources(code).items()} for code in LANGUAGES
    )
    assert english == swedish
