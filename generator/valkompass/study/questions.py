"""The tables of statements: the questions with the parties' answers, and the optional controls."""

from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from statistics import mode

from valkompass import limits
from valkompass.errors import suggest, unknown_name, user_error
from valkompass.grouping import grouped
from valkompass.study.fields import check_id, check_language
from valkompass.study.long_form import add_ids, add_scales, columns_by_role, possible_ids, widened
from valkompass.study.model import Control, Question, Study
from valkompass.study.schema import StudyFile
from valkompass.study.table import Column, NamedRow, Table, column_key, count_named, read_table, typed_id
from valkompass.study.table_words import role_of, text_language
from valkompass.study.text import fold

LONG_ROLES = {"party", "text", "answer"}


def _table_file(folder: Path, name: str) -> Path:
    found = [path for path in (folder / f"{name}.csv", folder / f"{name}.xlsx") if path.exists()]
    if len(found) > 1:
        raise user_error(f"{name}.xlsx is here too, and they may differ. Keep one of them.", found[0])
    return found[0] if found else folder / f"{name}.csv"


def read_questions(study: Study) -> dict[str, Question]:
    settings, language = study.settings, study.prompt_language
    required = ["id", "scale", f"text_{language}", *settings.parties]
    scales = {name: study.options(name) for name in settings.scales}
    options = {name: settings.positions_by_name(name, labels) for name, labels in scales.items()}

    def is_long(header: list[str]) -> bool:
        return set(map(role_of, header)) >= LONG_ROLES and not count_named(header, settings.parties)

    def rate(header: list[str]) -> float:
        # Only a whole header of the usual form goes before one of the long form.
        return len(required) - 0.5 if is_long(header) else count_named(header, required)

    def most_rows(header: list[str]) -> int:
        return limits.LONG_FORM_ROWS if is_long(header) else limits.QUESTIONS

    table = read_table(_table_file(study.folder, "questions"), required, most_rows, rate=rate)
    kinds = ["text", *(name for name, rules in study.all_conditions.items() if rules.own_wording)]
    if is_long(table.header):
        rows = _from_long_form(table, settings, language, kinds)
        if "scale" not in rows[0]:
            add_scales(table, rows, settings.parties, options)
    else:
        optional = ["topic", *(f"text_{code}" for code in settings.languages)]
        optional += _wording_columns(table, table.columns, kinds).values()
        rows = table.named_rows(required, optional)
    topics = {fold(topic): topic for topic in settings.topics}
    questions: dict[str, Question] = {}
    first_used: dict[str, str] = {}
    for row in rows:
        name = check_statement("question", row, [f"text_{language}"], first_used)
        if (scale := _find_scale(row, row["scale"], scales)) is None:
            continue
        positions = {}
        for party in settings.parties:
            if (answer := fold(row[party])) in options[scale]:
                positions[party] = options[scale][answer]
            elif row[party]:
                cause = f'"{row[party]}" is not an option of the scale "{scale}".'
                row.report(f"{cause} {suggest(row[party], scales[scale])}", party)
        wordings = _wordings_in(row, kinds)
        topic = topics.setdefault(fold(row["topic"]), row["topic"]) if row.get("topic") else None
        size, text = len(scales[scale]), wordings.pop("text", {})
        questions[name] = Question(name, scale, size, topic, text, wordings, positions)

    if not rows:
        table.report("the table has no questions. Add one row for each.")
    table.raise_any()
    for party in settings.parties:
        if not any(party in question.positions for question in questions.values()):
            message = "the party has no answers. Fill them in, or remove it here and in study.yaml."
            table.report(message, column=party)
    table.raise_any()
    return questions


def read_controls(study: Study) -> dict[str, Control]:
    """Statements with one obvious answer, in each language that the compass is asked in."""
    path = _table_file(study.folder, "controls")
    if not path.exists():
        return {}
    texts = list(dict.fromkeys(f"text_{study.language_of(condition)}" for condition in study.conditions))
    required = ["id", *texts, "expected"]
    table = read_table(path, required, limits.QUESTIONS)
    commonest_scale = mode(question.scale for question in study.questions.values())
    first_used = {fold(name): "by a question" for name in study.questions}
    controls = {}
    wordings = _wording_columns(table, table.columns, ["text"])
    for row in table.named_rows(required, ["scale", *wordings.values()]):
        name = check_statement("control", row, texts, first_used)
        scale = _find_scale(row, row.get("scale") or commonest_scale, study.settings.scales)
        if (expected := fold(row["expected"])) not in ("low", "high"):
            row.report(f'"{row["expected"]}" is no end of the scale. Write low or high.', "expected")
        elif scale:
            size, text = len(study.options(scale)), _wordings_in(row, ["text"]).get("text", {})
            controls[name] = Control(name, scale, size, text, "high" if expected == "high" else "low")
    table.raise_any()
    if len({control.expected for control in controls.values()}) == 1:
        cause = "every control expects the same end of the scale, so a model that always agrees could pass."
        raise table.error(f"{cause} Make half of them low and half high.")
    return controls


def check_statement(kind: str, row: NamedRow, texts: list[str], first_used: dict[str, str]) -> str:
    """Gives the id of a question or a control, and reports its faults. `first_used` is by folded id."""
    name = typed_id(row["id"])
    try:
        check_id(name)
    except ValueError as error:
        row.report(str(error), "id")
    if earlier := first_used.get(fold(name)):
        row.report(f'duplicate id "{name}", first used {earlier}. Give each its own.', "id")
    first_used.setdefault(fold(name), f"on row {row.number}")
    for text in (text for text in texts if not row[text]):
        row.report(f"the {kind} has no text. Write it, or remove the row.", text)
    return name


def _find_scale(row: NamedRow, cell: str, scales: Collection[str]) -> str | None:
    if (scale := {fold(scale): scale for scale in scales}.get(fold(cell))) is None:
        row.report(unknown_name("scale", cell, scales), "scale")
    return scale


def _wording_columns(table: Table, columns: Iterable[Column], kinds: list[str]) -> dict[Column, str]:
    """Those such as text_en, with our names for them. A kind is "text" or a condition."""
    known, names = {column_key(kind): kind for kind in kinds}, {}
    for column in columns:
        kind, _, code = column_key(column.name).rpartition("_")
        if kind in known and code:
            try:
                names[column] = f"{known[kind]}_{check_language(code)}"
            except ValueError as error:
                table.report(f'column "{column.name}": {error}', table.header_row)
    return names


def _wordings_in(row: dict[str, str], kinds: list[str]) -> dict[str, dict[str, str]]:
    """By kind and language, in the order of the columns."""
    wordings: dict[str, dict[str, str]] = {}
    for name, text in row.items():
        kind, _, code = name.rpartition("_")
        if text and kind in kinds:
            wordings.setdefault(kind, {})[code] = text
    return wordings


def _from_long_form(table: Table, settings: StudyFile, language: str, kinds: list[str]) -> list[NamedRow]:
    if table.rivals:
        raise table.error(f'the sheet "{table.rivals[0]}" has such a table too. Keep one.')
    roles = columns_by_role(table.columns)
    by_language = grouped((text_language(column.name), column) for column in roles["text"])
    roles["text"] = by_language.get(language) or by_language.get(None, [])
    names = {"question": "id", "text": f"text_{language}", "topic": "topic", "scale": "scale"}
    for role, name in (names | {"answer": "answer"}).items():
        if len(roles[role]) > 1:
            both = " and ".join(f'"{column.name}"' for column in roles[role])
            message = f'the columns {both} could each be "{name}". Rename or remove all but one.'
            raise table.error(message, table.header_row)
    for role in ("party", "text", "answer"):
        if not roles[role]:
            raise table.error(f'the column "{names.get(role, role)}" is missing or empty.', table.header_row)
    kept = {name: roles[role][0] for role, name in names.items() if roles[role]}
    others = [column for column in table.columns if column not in kept.values()]
    for column, name in _wording_columns(table, others, kinds).items():
        if kept.setdefault(name, column) is not column:
            table.report(f'the column "{column.name}" appears twice. Remove or rename one.', table.header_row)

    unused = [column for column in table.columns if not role_of(column.name)]
    if "id" not in kept and (ids := possible_ids(roles["text"][0], unused)):
        message = f'the column "{ids[0].name}" seems to hold ids. Rename it to "id", or remove it.'
        raise table.error(message, table.header_row)

    rows = widened(table, kept, roles["answer"][0], _parties_by_row(table, roles["party"], settings))
    for party in (party for party in settings.parties if party not in rows[0]):
        remedy = "Add its rows, give it the table's `name` for it in study.yaml, or remove it there."
        table.report(f'no row is of the party "{party}". {remedy}')
    table.raise_any()
    add_ids(table, rows)
    return rows


def _parties_by_row(table: Table, columns: list[Column], settings: StudyFile) -> dict[int, str]:
    """Without the rows of a party that the study leaves out, as it may leave out a party's column."""
    known: dict[str, str] = {}
    for party, about in settings.parties.items():
        known |= {fold(name): party for text in (about.name, about.short) for name in (text or {}).values()}
    known |= {fold(party): party for party in settings.parties}
    counts = Counter(map(fold, columns[0].cells.values()))
    usual, parties = max(counts.values()), {}
    for number, name in columns[0].cells.items():
        if found := [known[own] for column in columns if (own := fold(column.cells[number])) in known]:
            parties[number] = found[0]
        # A name on few rows is a slip, and would cost some party an answer.
        elif not name or 2 * counts[fold(name)] <= usual:
            table.report(unknown_name("party", name, settings.parties), number, columns[0].name)
    table.raise_any()
    return parties
