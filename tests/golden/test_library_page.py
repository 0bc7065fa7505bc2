"""The reference in docs/python.md is written from the library's docstrings, by `make golden`."""

import inspect
import re

from tests.support.golden import assert_golden
from tests.support.studies import PROJECT
from valkompass import StudyFolder, load, new

HEADING = "## Reference\n"


def entry(name, function, is_called):
    signature = inspect.signature(function)
    parameters = [p.replace(annotation=p.empty) for p in signature.parameters.values() if p.name != "self"]
    arguments = str(inspect.Signature(parameters)) if is_called else ""
    return f"\n`{name}{arguments}` gives `{signature.return_annotation}`.\n{inspect.getdoc(function)}\n"


def test_the_reference_is_that_of_the_code():
    parts = [entry(f"valkompass.{start.__name__}", start, is_called=True) for start in (load, new)]
    for name, member in vars(StudyFolder).items():
        if not name.startswith("_"):
            function = getattr(member, "fget", None) or getattr(member, "func", member)
            parts.append(entry(f"study.{name}", function, is_called=function is member))
    written = (PROJECT / "docs/python.md").read_text(encoding="utf-8")
    assert_golden("../../docs/python.md", re.split(HEADING, written)[0] + HEADING + "".join(parts))
