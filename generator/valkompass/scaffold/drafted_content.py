"""The files of a study that was drafted from a publisher's table."""

import csv
import io
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from jinja2 import Environment

from valkompass.folders import write_new
from valkompass.plain_text import printable
from valkompass.scaffold.from_table import Draft
from valkompass.study.load import load_study
from valkompass.study.yaml_file import one_line

STUDY_TEMPLATE = Path(__file__).with_name("study_from_table.yaml.jinja")


def drafted_content(draft: Draft, starter: Path, title: str | None) -> dict[str, bytes]:
    """A content folder's files. What the table does not give comes from the folder `starter`."""
    built_in = draft.site_language.partition("-")[0]
    titles = yaml.safe_load((starter / "study.yaml").read_bytes())["title"]
    templates = Environment(trim_blocks=True, keep_trailing_newline=True)
    templates.filters["yaml"] = one_line
    study = templates.from_string(STUDY_TEMPLATE.read_text(encoding="utf-8")).render(
        draft=draft, source=printable(draft.file.name), title=title or titles[built_in]
    )
    files = {
        "study.yaml": study.encode(),
        "questions.csv": _csv_bytes(draft.questions),
        # As a comment, or the article would wait for a model that the author never chose.
        "models.yaml": re.sub(rb"(?m)^  - ", b"  # - ", (starter / "models.yaml").read_bytes()),
        f"article/{draft.site_language}/index.md": (starter / "article" / built_in / "index.md").read_bytes(),
    }
    if controls := _fitting_controls(draft, starter / "controls.csv"):
        files["controls.csv"] = _csv_bytes(controls)
    with TemporaryDirectory() as scratch:
        write_new(Path(scratch), files)
        load_study(Path(scratch))  # a study that does not load is not written
    return files


def _fitting_controls(draft: Draft, table: Path) -> list[dict[str, str]]:
    """They are statements to agree with or not. On any other scale, good models would fail them."""
    text = f"text_{draft.language}"
    rows = list(csv.DictReader(io.StringIO(table.read_text(encoding="utf-8-sig"))))
    taken = {question["id"].lower() for question in draft.questions}
    if not draft.has_agreement_scale() or any(not row.get(text) or row["id"] in taken for row in rows):
        return []
    return [{column: row[column] for column in ("id", text, "expected")} for row in rows]


def _csv_bytes(rows: list[dict[str, str]]) -> bytes:
    """With a byte-order mark, which Excel needs."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")
