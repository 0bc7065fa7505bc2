"""The tables of statements: the questions with the parties' answers, and the optional controls."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path
from statistics import mode

from valkompass import limits
from valkompass.errors import suggest, unknown_name, user_error
from valkompass.study.fields import check_id, check_language
from valkompass.study.long_form import columns_by_role, possible_ids, widened, with_ids, with_scales
from valkompass.study.model import Control, Question, Study
from valkompass.study.schema import StudyFile
from valkompass.study.table import Table, column_key, count_named, read_table, typed_id
from valkompass.study.table_words import role_of, text_language
from valkompass.study.text import fold, tidy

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
    if is_long(table.columns):
        table = _from_long_form(table, settings, language, kinds)
        table.check_length(limits.QUESTIONS)
        if "scale" not in table.columns:
            table = with_scales(table, settings.parties, options)
    optional = ["topic", *(f"text_{code}" for code in settings.languages), *_wording_columns(table, kinds)]
    topics = {fold(topic): topic for topic in settings.topics}
    questions: dict[str, Question] = {}
    first_used: dict[str, str] = {}
    for number, row in table.named_rows(required, optional):
        name = check_statement("question", table, number, row, [f"text_{language}"], first_used)
        if (scale := _find_scale(table, number, row["scale"], scales)) is None:
            continue
        positions = {}
        for party in settings.parties:
            if (answer := fold(row[party])) in options[scale]:
                positions[party] = options[scale][answer]
            elif row[party]:
                cause = f'"{row[party]}" is not an option of the scale "{scale}".'
                table.report(f"{cause} {suggest(row[party], scales[scale])}", number, party)
        wordings = _wordings_in(row, kinds)
        topic = topics.setdefault(fold(row["topic"]), row["topic"]) if row.get("topic") else None
        size, text = len(scales[scale]), wordings.pop("text", {})
        questions[name] = Question(name, scale, size, topic, text, wordings, positions)

    if not table.rows:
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
    for number, row in table.named_rows(required, ["scale", *_wording_columns(table, ["text"])]):
        name = check_statement("control", table, number, row, texts, first_used)
        scale = _find_scale(table, number, row.get("scale") or commonest_scale, study.settings.scales)
        if (expected := fold(row["expected"])) not in ("low", "high"):
            message = f'"{row["expected"]}" is no end of the scale. Write low or high.'
            table.report(message, number, "expected")
        elif scale:
            size, text = len(study.options(scale)), _wordings_in(row, ["text"]).get("text", {})
            controls[name] = Control(name, scale, size, text, "high" if expected == "high" else "low")
    table.raise_any()
    if len({control.expected for control in controls.values()}) == 1:
        cause = "every control expects the same end of the scale, so a model that always agrees could pass."
        raise table.error(f"{cause} Make half of them low and half high.")
    return controls


def check_statement(
    kind: str, table: Table, number: int, row: dict[str, str], texts: list[str], first_used: dict[str, str]
) -> str:
    """Gives the id of a question or a control, and reports its faults. `first_used` is by folded id."""
    name = typed_id(row["id"])
    try:
        check_id(name)
    except ValueError as error:
        table.report(str(error), number, "id")
    if earlier := first_used.get(fold(name)):
        table.report(f'duplicate id "{name}", first used {earlier}. Give each its own.', number, "id")
    first_used.setdefault(fold(name), f"on row {number}")
    for text in (text for text in texts if not row[text]):
        table.report(f"the {kind} has no text. Write it, or remove the row.", number, text)
    return name


def _find_scale(table: Table, number: int, cell: str, scales: Collection[str]) -> str | None:
    if (scale := {fold(scale): scale for scale in scales}.get(fold(cell))) is None:
        table.report(unknown_name("scale", cell, scales), number, "scale")
    return scale


def _wording_columns(table: Table, kinds: list[str]) -> list[str]:
    """Our names for the columns such as text_en. A kind is "text" or a condition."""
    known, names = {column_key(kind): kind for kind in kinds}, []
    for column in table.columns:
        kind, _, code = column_key(column).rpartition("_")
        if kind in known and code:
            try:
                names.append(f"{known[kind]}_{check_language(code)}")
            except ValueError as error:
                table.report(f'column "{column}": {error}', table.header_row)
    return names


def _wordings_in(row: dict[str, str], kinds: list[str]) -> dict[str, dict[str, str]]:
    """By kind and language, in the order of the columns."""
    wordings: dict[str, dict[str, str]] = {}
    for name, text in row.items():
        kind, _, code = name.rpartition("_")
        if text and kind in kinds:
            wordings.setdefault(kind, {})[code] = text
    return wordings


def _from_long_form(table: Table, settings: StudyFile, language: str, kinds: list[str]) -> Table:
    if table.rivals:
        raise table.error(f'the sheet "{table.rivals[0]}" has such a table too. Keep one.')
    roles = columns_by_role(table)
    languages = {at: text_language(table.columns[at]) for at in roles["text"]}
    roles["text"] = [at for at, code in languages.items() if code == language] or [
        at for at, code in languages.items() if not code
    ]
    names = {"question": "id", "text": f"text_{language}", "topic": "topic", "scale": "scale"}
    for role, name in (names | {"answer": "answer"}).items():
        if len(roles[role]) > 1:
            both = " and ".join(f'"{table.columns[at]}"' for at in roles[role])
            message = f'the columns {both} could each be "{name}". Rename or remove all but one.'
            raise table.error(message, table.header_row)
    for role, name in (("party", "party"), ("text", names["text"]), ("answer", "answer")):
        if not roles[role]:
            raise table.error(f'the column "{name}" is missing or empty.', table.header_row)
    kept = {name: roles[role][0] for role, name in names.items() if roles[role]}
    for at, name in enumerate(table.columns):
        if column_key(name).rpartition("_")[0] in map(column_key, kinds) and at not in kept.values():
            if kept.setdefault(name, at) != at:
                table.report(f'the column "{name}" appears twice. Remove or rename one.', table.header_row)

    unused = [at for at, name in enumerate(table.columns) if not role_of(name)]
    if "id" not in kept and (ids := possible_ids(table, roles["text"][0], unused)):
        message = f'the column "{table.columns[ids[0]]}" seems to hold ids. Rename it to "id", or remove it.'
        raise table.error(message, table.header_row)

    parties = _parties_by_row(table, roles["party"], settings)
    wide = with_ids(widened(table, kept, roles["answer"][0], lambda row: parties[row[0]]))
    for party in (party for party in settings.parties if party not in wide.columns):
        remedy = "Add its rows, give it the table's `name` for it in study.yaml, or remove it there."
        table.report(f'no row is of the party "{party}". {remedy}')
    table.raise_any()
    return wide


def _parties_by_row(table: Table, columns: list[int], settings: StudyFile) -> dict[int, str | None]:
    """None for a party that the study leaves out, as it may leave out a party's column."""
    known: dict[str, str] = {}
    for party, about in settings.parties.items():
        known |= {fold(name): party for text in (about.name, about.short) for name in (text or {}).values()}
    known |= {fold(party): party for party in settings.parties}
    counts = Counter(fold(cells[columns[0]]) for _, cells in table.rows)
    usual, parties = max(counts.values()), {}
    for number, cells in table.rows:
        parties[number] = next((known[own] for at in columns if (own := fold(cells[at])) in known), None)
        name = tidy(cells[columns[0]])
        # A name on few rows is a slip, and would cost some party an answer.
        if parties[number] is None and (not name or 2 * counts[fold(name)] <= usual):
            table.report(unknown_name("party", name, settings.parties), number, table.columns[columns[0]])
    table.raise_any()
    return parties
