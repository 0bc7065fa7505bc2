"""The optional table of controls: statements with one obvious answer."""

from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path

from valkompass import limits
from valkompass.errors import UserError, suggest
from valkompass.study.fields import check_id
from valkompass.study.model import Control, Question
from valkompass.study.questions import find_columns, table_file
from valkompass.study.table import read_table, typed_id
from valkompass.study.text import fold, tidy


def read_controls(
    folder: Path, languages: Collection[str], scales: Collection[str], questions: Mapping[str, Question]
) -> dict[str, Control]:
    """`languages` are those that the controls are asked in."""
    path = table_file(folder, "controls")
    if not path.exists():
        return {}
    texts = [f"text_{language}" for language in languages]
    table = read_table(path, ["id", *texts, "expected"], limits.QUESTIONS)
    columns = find_columns(table, ["id", *texts, "expected"], ["scale"], [])
    commonest_scale = Counter(question.scale for question in questions.values()).most_common(1)[0][0]
    scale_names = {fold(scale): scale for scale in scales} | {"": commonest_scale}
    taken = {fold(name): "a question" for name in questions}
    controls, problems = {}, []
    for number, cells in table.rows:
        row = {name: tidy(cells[index]) for name, index in columns.named.items()}
        name, scale, expected = typed_id(row["id"]), row.get("scale", ""), fold(row["expected"])
        faults = {
            text: "the control has no text. Write it, or remove the row." for text in texts if not row[text]
        }
        try:
            check_id(name)
        except ValueError as error:
            faults["id"] = str(error)
        if fold(name) in taken:
            faults["id"] = f'"{name}" is already the id of {taken[fold(name)]}. Give each its own.'
        taken[fold(name)] = f"the control on row {number}"
        if fold(scale) not in scale_names:
            faults["scale"] = f'unknown scale "{scale}". {suggest(scale, scales)}'
        if expected not in ("low", "high"):
            faults["expected"] = f'"{row["expected"]}" is no end of the scale. Write low or high.'
        problems += [table.problem(fault, number, column) for column, fault in faults.items()]
        if not faults:
            text = {
                code: tidy(cells[index])
                for (_, code), index in columns.wordings.items()
                if cells[index].strip()
            }
            controls[name] = Control(
                name, scale_names[fold(scale)], text, "high" if expected == "high" else "low"
            )
    if not problems and len({control.expected for control in controls.values()}) == 1:
        cause = "every control expects the same end of the scale, so a model that always agrees could pass."
        problems.append(table.problem(f"{cause} Make half of them low and half high."))
    if problems:
        raise UserError(*problems)
    return controls
