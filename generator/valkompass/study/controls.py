"""The optional table of controls: statements with one obvious answer."""

from collections.abc import Collection, Mapping, Sized
from pathlib import Path
from statistics import mode

from valkompass import limits
from valkompass.study.model import Control, Question
from valkompass.study.questions import check_statement, find_scale, table_file, wording_columns, wordings_in
from valkompass.study.table import read_table
from valkompass.study.text import fold


def read_controls(
    folder: Path, languages: Collection[str], scales: Mapping[str, Sized], questions: Mapping[str, Question]
) -> dict[str, Control]:
    """`languages` are those that the controls are asked in."""
    path = table_file(folder, "controls")
    if not path.exists():
        return {}
    texts = [f"text_{language}" for language in languages]
    required = ["id", *texts, "expected"]
    table = read_table(path, required, limits.QUESTIONS)
    commonest_scale = mode(question.scale for question in questions.values())
    first_used = {fold(name): "by a question" for name in questions}
    controls = {}
    for number, row in table.named_rows(required, ["scale", *wording_columns(table, ["text"])]):
        name = check_statement("control", table, number, row, texts, first_used)
        scale = find_scale(table, number, row.get("scale") or commonest_scale, scales)
        if (expected := fold(row["expected"])) not in ("low", "high"):
            message = f'"{row["expected"]}" is no end of the scale. Write low or high.'
            table.report(message, number, "expected")
        elif scale:
            text = wordings_in(row, ["text"]).get("text", {})
            controls[name] = Control(
                name, scale, len(scales[scale]), text, "high" if expected == "high" else "low"
            )
    table.raise_any()
    if len({control.expected for control in controls.values()}) == 1:
        cause = "every control expects the same end of the scale, so a model that always agrees could pass."
        raise table.error(f"{cause} Make half of them low and half high.")
    return controls
