"""The content of a study, made from a publisher's table."""

import re
from dataclasses import dataclass
from pathlib import Path
from statistics import mode

from babel import localedata

from valkompass import limits
from valkompass.errors import checked, suggest, user_error
from valkompass.plain_text import printable
from valkompass.scaffold.choices import Choices, Unknown, Unknowns
from valkompass.scaffold.layouts import Compass, quoted, read_compass
from valkompass.scaffold.party_ids import short_ids
from valkompass.study.fields import check_language
from valkompass.study.long_form import add_scales
from valkompass.study.questions import check_statement
from valkompass.study.table import NamedRow, Table, typed_id
from valkompass.study.table_words import MIDPOINT, likely_language, option_rank, text_language
from valkompass.study.text import fold, tidy
from valkompass.wording.strings import REFERENCE_LANGUAGE, built_in_folder

DASHES = ("-", "--")  # folded; how tables mark a missing answer
Scale = dict[str, str]  # from low to high: each option as the table writes it, folded, and its label


@dataclass(frozen=True)
class Draft:
    file: Path
    language: str  # of the questions
    site_language: str
    scales: dict[str, list[str]]
    parties: dict[str, str]  # by id, the full name
    questions: list[dict[str, str]]  # the rows of questions.csv
    sheet: str | None
    unused: list[str]  # columns of the table

    def has_agreement_scale(self) -> bool:
        """Whether the commonest scale is known to run from disagreeing to agreeing."""
        options = self.scales[mode(question["scale"] for question in self.questions)]
        low, high = option_rank(options[0]), option_rank(options[-1])
        return low is not None and high is not None and low < MIDPOINT < high


def draft_study(path: Path, choices: Choices) -> Draft:
    """Raises `Unknowns` for what neither the table nor the choices tell."""
    typed = [_scale(text) for text in choices.scales]
    scales = {f"scale{number}": scale for number, scale in enumerate(typed, 1)}
    options = {option for scale in typed for option in scale}
    blanks = {"", *map(fold, choices.no_answers), *DASHES} - options
    compass = read_compass(path, choices, options and options | blanks)
    table, rows = compass.table, compass.rows
    for row in rows:
        for name, cell in row.items():
            row[name] = "" if name in compass.parties and fold(cell) in blanks else typed_id(cell)
    answers = _answers(compass)
    named = [code for name in rows[0] if (code := text_language(name))]
    language = choices.language or (named[0] if len(named) == 1 else None)
    unknowns = [] if scales else [_which_order(table, answers)]
    if not language:
        likely = named[0] if named else likely_language(table.header, answers)
        question = "Which language are the questions in, as a code such as en or sv?"
        unknowns.append(Unknown(question, "language", likely))
    if unknowns or not language:
        raise Unknowns(path, *unknowns)

    language = _checked_language(language, named)
    add_scales(table, rows, compass.parties, scales)
    ids = short_ids(compass.parties)
    questions = _questions(compass, ids, scales, language)
    used = {question["scale"] for question in questions}
    return Draft(
        file=path,
        language=language,
        site_language=language if built_in_folder(language) else REFERENCE_LANGUAGE,
        scales={name: list(scale.values()) for name, scale in scales.items() if name in used},
        parties={ids[column]: name for column, name in compass.parties.items()},
        questions=questions,
        sheet=table.sheet,
        unused=compass.unused,
    )


def _scale(text: str) -> Scale:
    """As in "No,Neutral,Yes", or "No=0,Yes=1" where the table has codes."""
    options = [tidy(option).rpartition("=") for option in text.split(";" if ";" in text else ",")]
    scale = {fold(written): tidy(label or written) for label, _, written in options}
    if len(options) != len(set(map(fold, scale.values()))) or "" in scale or len(scale) < 2:
        message = f'"{text}" is no scale. Name each option once, from low to high, as in "No,Neutral,Yes".'
        raise user_error(message, place="--scale")
    return scale


def _checked_language(text: str, named: list[str]) -> str:
    code = checked(check_language, text, "--language")
    if not localedata.exists(code.partition("-")[0]):
        raise user_error(f'"{text}" is no known language. Use a code such as en or sv.', place="--language")
    if named and code not in named:
        raise user_error(f'the table has no column "text_{code}". {suggest(code, named)}', place="--language")
    return code


def _answers(compass: Compass) -> list[str]:
    """Each as the first party to give it spells it."""
    columns = [dict.fromkeys(row[party] for row in compass.rows) for party in compass.parties]
    return list({fold(answer): answer for own in reversed(columns) for answer in own if answer}.values())


def _which_order(table: Table, answers: list[str]) -> Unknown:
    listed = quoted(sorted(answers))
    if len(answers) > 2 * limits.OPTIONS:
        message = f"the answers are {len(answers):,} different texts, too many for a scale: {listed}"
        raise table.error(f"{message} Name the column of options with --column answer=COLUMN.")
    by_rank = {rank: answer for answer in answers if (rank := option_rank(answer)) is not None}
    suggestion = None
    if len(by_rank) == len(answers) > 1:
        suggestion = (";" if "," in "".join(answers) else ",").join(by_rank[rank] for rank in sorted(by_rank))
    question = (
        f"The parties answer {listed}. What are the options from low to high, with any that none chose?"
    )
    return Unknown(question, "scales", suggestion)


def _questions(
    compass: Compass, ids: dict[str, str], scales: dict[str, Scale], language: str
) -> list[dict[str, str]]:
    questions = []
    first_used: dict[str, str] = {}
    strays: dict[str, tuple[NamedRow, str]] = {}
    text = "text" if "text" in compass.rows[0] else f"text_{language}"
    for row in compass.rows:
        row["id"] = re.sub(r"^#|[.)]$", "", row["id"]).strip()
        name = check_statement("question", row, [text], first_used)
        scale = scales[row["scale"]]
        for party in (party for party in ids if row[party] and fold(row[party]) not in scale):
            strays.setdefault(row[party], (row, party))
        own = {column: cell for column, cell in row.items() if column not in (*ids, "id", "text")}
        answers = {ids[party]: scale.get(fold(row[party]), "") for party in ids}
        questions.append({"id": name, "scale": row["scale"], f"text_{language}": row[text]} | own | answers)
    for answer, (row, party) in strays.items():
        shown = printable(answer, 100)
        remedy = f'Correct it, put it in this or another --scale, or add --no-answer "{shown}".'
        row.report(f'"{shown}" is not an option of the question\'s scale. {remedy}', party)
    for party in (party for party in ids if not any(row[party] for row in compass.rows)):
        compass.table.report(f'"{party}" has no answers. Remove the party from the table.')
    compass.table.raise_any()
    return questions
