"""docs/claims.md is written from the claims' classes, by `make golden`."""

import inspect
import re
from dataclasses import fields

from tests.support.golden import assert_golden
from valkompass.claims import CLAIMS
from valkompass.claims.advice import AdviceClaim
from valkompass.claims.base import Claim, StudyClaim

INTRODUCTION = """\
# Claims

A claim is something that the article may say, and it holds only while its test does. This prints a sentence
for each party that the leading panel leans towards, and nothing if there is none:

```jinja
{% call(f) claim("leans_towards") %}
The answers lean towards {{ f.parties | parties }}, by {{ f.lean | number }} points.
{% endcall %}
```

Every claim has `parties`, `party` (the first of them), `subject` and `panel`, and the fields below. Those
marked as evidence are published in `site/data/findings.json`. The others are there for wording.
[Writing articles](articles.md#claims) shows how to use a claim and how to add one.

`make golden` writes this page from `generator/valkompass/claims/`.
"""


def type_name(annotation):
    name = annotation.__name__ if type(annotation) is type else str(annotation)
    return re.sub(r"[\w.]+\.(?=\w)", "", name).replace("|", "\\|")


def rows(kind):
    own = [base for base in reversed(kind.__mro__) if base not in Claim.__mro__]
    comments = dict(re.findall(r"^    (\w+): .*  # (.*)", "".join(map(inspect.getsource, own)), re.MULTILINE))
    for field in fields(kind)[len(fields(Claim)) :]:
        evidence = "yes" if field.metadata.get("evidence", True) else ""
        comment = comments.get(field.name, "")
        yield field.name, type_name(field.type), evidence, comment and f"{comment[0].upper()}{comment[1:]}."
    for name, value in (item for base in own for item in vars(base).items()):
        if isinstance(value, property) and not name.startswith("_"):
            yield name, type_name(value.fget.__annotations__["return"]), "", value.__doc__


def entry(kind):
    scope = (
        "the whole study"
        if issubclass(kind, StudyClaim) and not issubclass(kind, AdviceClaim)
        else "one panel"
    )
    table = [
        f"| `{name}` | `{type_}` | {evidence} | {meaning} |" for name, type_, evidence, meaning in rows(kind)
    ]
    header = ["", "| Field | Type | Evidence | Meaning |", "|---|---|---|---|"] if table else []
    lines = [f"### `{kind.claim}`", "", f"{kind.__doc__} It is about {scope}.", "", f"Test: {kind.test}."]
    return "\n".join([*lines, *header, *table]) + "\n"


def test_the_claims_page_is_up_to_date():
    parts = [INTRODUCTION]
    for module in dict.fromkeys(inspect.getmodule(kind) for kind in CLAIMS.values()):
        parts.append(f"## {module.__name__.rpartition('.')[2].capitalize()}\n\n{module.__doc__}\n")
        parts += [entry(kind) for kind in CLAIMS.values() if inspect.getmodule(kind) is module]
    assert_golden("../../docs/claims.md", "\n".join(parts))
