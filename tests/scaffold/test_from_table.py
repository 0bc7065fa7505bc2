"""A publisher's table, made into a study or read as one's questions."""

import os
import pty
import shlex

import openpyxl
import pytest

from tests.support.pages import Page
from tests.support.studies import read_csv, run_cli, shared_file, write_study, write_yaml
from valkompass.errors import UserError
from valkompass.scaffold.choices import Choices
from valkompass.scaffold.from_table import draft_study
from valkompass.scaffold.party_ids import short_ids
from valkompass.study.load import load_study

SCALE = "No,Neutral,Yes"
TEXTS = ["Ferries should be free.", "The harbour should be sold.", "Cafés should close at ten."]
ANSWERS = {"Oak": ["Yes", "No", "Neutral"], "Elm": ["No", "Yes", ""], "Ash": ["Yes", "Neutral", "No"]}
READ = [
    ("1", TEXTS[0], {"Oak": 2, "Elm": 0, "Ash": 2}),
    ("2", TEXTS[1], {"Oak": 0, "Elm": 2, "Ash": 1}),
    ("3", TEXTS[2], {"Oak": 1, "Ash": 0}),
]
CELLS = [(party, n + 1, TEXTS[n], own[n]) for n in range(3) for party, own in ANSWERS.items()]
LONG = [["Party", "Number", "Statement", "Position"], *map(list, CELLS)]
WIDE = [
    ["No.", "Statement", *ANSWERS],
    *([n + 1, TEXTS[n], *(a[n] for a in ANSWERS.values())] for n in range(3)),
]
CHANGES = [["Edits after release"], [], ["No.", "Party", "What"], [1, "Oak", "Changed one answer"]]
# Several columns about each of party, question and answer, as in the Wahl-O-Mat's workbook.
OFFICIAL = [
    "Partei: Nr.|Partei: Kurzbezeichnung|Partei: Name|These: Nr.|These: Titel|These: These|"
    "Position: Position|Position: Begründung".split("|"),
    *(
        [list(ANSWERS).index(party), party, f"The {party} League", n, f"Title {n}", text, answer, "Because."]
        for party, n, text, answer in CELLS
    ),
]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def changed(rows, row, column, value):
    rows = [list(cells) for cells in rows]
    rows[row - 1][column] = value
    return rows


def questions(content):
    return [(q.id, q.text["en"], q.positions) for q in load_study(content).questions.values()]


def drafted(tmp_path, rows, **choices):
    path = workbook(tmp_path / "table.xlsx", Changes=CHANGES, Data=rows)
    return draft_study(path, Choices(**{"scales": [SCALE], "language": "en"} | choices))


LAYOUTS = {
    "long": (LONG, {}),
    "official": (OFFICIAL, {}),
    "without ids, under a title": ([["Our compass"], [], *([p, t, a] for p, _, t, a in LONG)], {}),
    "wide": ([[*row, note] for row, note in zip(WIDE, ["Comment", "New", "", "Old"], strict=True)], {}),
    "a row for each party": (
        [["Party", *TEXTS], *([party, *own] for party, own in ANSWERS.items())],
        {"sheet": "Data"},
    ),
    "own headers": (
        [["Who", "Item", "What", "How"], *LONG[1:]],
        {"columns": [("party", "who"), ("question", "Item"), ("text", "What"), ("answer", "How")]},
    ),
    "codes": (
        [[{"No": -1, "Neutral": 0, "Yes": 1, "": 99}.get(cell, cell) for cell in row] for row in LONG],
        {"scales": ["No=-1,Neutral=0,Yes=1"], "no_answers": ["99"]},
    ),
    "as typed": (changed(changed(changed(LONG, 5, 0, "OAK "), 9, 3, "–"), 2, 3, " yes"), {}),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_questions(tmp_path, layout):
    rows, choices = LAYOUTS[layout]
    assert drafted(tmp_path, rows, **choices).questions == [
        {"id": str(n + 1), "scale": "scale1", "text_en": TEXTS[n]} | {p: own[n] for p, own in ANSWERS.items()}
        for n in range(3)
    ]


def test_a_german_table_becomes_a_study_that_builds_by_the_command_that_the_error_gives(tmp_path):
    german = {"Yes": "stimme zu", "No": "stimme nicht zu", "Neutral": "neutral", "Ash": "CDU / CSU"}
    workbook(
        tmp_path / "our table.xlsx", Changes=CHANGES, Data=[[german.get(c, c) for c in r] for r in OFFICIAL]
    )
    said = run_cli("new", "mine", "--from", "our table.xlsx", cwd=tmp_path, check=False).stderr
    command = shlex.split(said.splitlines()[-1])
    assert command[-4:] == ["--scale", "stimme nicht zu,neutral,stimme zu", "--language", "de"]
    assert not (tmp_path / "mine").exists()
    run_cli(*command[1:], cwd=tmp_path)
    run_cli("build", cwd=tmp_path / "mine")
    study = load_study(tmp_path / "mine/content")
    assert study.questions["2"].positions == {"Oak": 0, "Elm": 2, "CDU-CSU": 1}
    assert (study.prompt_language, study.controls, study.configurations) == ("de", {}, {})
    assert "The Ash League" in Page(tmp_path / "mine/site/en/index.html").text


def test_an_order_that_is_not_known_is_not_suggested(tmp_path):
    table = workbook(tmp_path / "table.xlsx", Data=[[{"Yes": "More"}.get(c, c) for c in row] for row in WIDE])
    said = run_cli("new", tmp_path / "mine", "--from", table, "--language", "en", check=False).stderr
    assert 'The parties answer "More", "Neutral", "No"' in said
    assert said.endswith("--language en --scale LOWEST,...,HIGHEST\n")


def test_a_terminal_is_asked_only_what_the_table_does_not_tell(tmp_path):
    table = workbook(tmp_path / "table.xlsx", Data=changed(LONG, 1, 3, "Vote"))
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"Vote\n\nen\n")  # the empty line takes the order that is suggested
    asked = run_cli("new", tmp_path / "mine", "--from", table, stdin=terminal).stdout
    os.close(keyboard)
    os.close(terminal)
    assert asked.count("Which column") == 1
    assert questions(tmp_path / "mine/content") == READ


def test_each_question_gets_the_scale_that_holds_its_answers(tmp_path):
    rows = [*WIDE, [4, "How much tax?", "Less", "More", "Same"]]
    draft = drafted(tmp_path, rows, scales=["Less,Same,More", SCALE])
    assert [draft.scales[row["scale"]][0] for row in draft.questions] == ["No", "No", "No", "Less"]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (changed(LONG, 7, 3, "Maybe"), 'sheet "Data", row 7, column Position: "Maybe" is not an option'),
        (changed(WIDE, 3, 3, "Maybe"), 'sheet "Data", row 3, column Elm: "Maybe" is not an option'),
        ([["Party", "Item", "Statement", "Position"], *LONG[:0:-1]], 'holds the question\'s id: "Item"'),
        (
            changed(changed(WIDE, 2, 4, "Silent"), 3, 4, "Silent"),
            'row 2, column Ash: "Silent" is not an option',
        ),
        (changed(LONG, 6, 0, "Oak"), "row 6: Oak has answered this question on row 5"),
        (changed(LONG, 6, 0, "Elmm"), 'row 6, .*"Elmm" has rows only where "Elm" has none'),
        (changed(LONG, 6, 0, None), "row 6, column Party: the row names no party"),
        (changed(LONG, 6, 2, "Keep the harbour."), "row 6, column Statement: row 5 has"),
        (changed(WIDE, 4, 0, 1), 'row 4, column No.: duplicate id "1"'),
        (
            changed(OFFICIAL, 1, 4, "Frage"),
            'Which column holds the question\'s text: "Frage", "These: These"',
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named_by_its_sheet_and_true_row(tmp_path, rows, words):
    with pytest.raises(UserError, match=words):
        drafted(tmp_path, rows)


def test_a_fault_in_a_turned_table_is_named_where_the_file_has_it(tmp_path):
    with pytest.raises(UserError, match=f'row 4, column {TEXTS[0]}: "Maybe"'):
        drafted(tmp_path, changed(LAYOUTS["a row for each party"][0], 4, 1, "Maybe"), sheet="Data")


@pytest.mark.parametrize("layout", ["long", "without ids, under a title", "a row for each party"])
@pytest.mark.parametrize("name", ["id", "topic", "scale"])
def test_a_party_may_be_called_as_a_questions_own_column(tmp_path, layout, name):
    rows, choices = LAYOUTS[layout]
    draft = drafted(tmp_path, [[name if cell == "Ash" else cell for cell in row] for row in rows], **choices)
    (party,) = (party for party, full_name in draft.parties.items() if full_name == name)
    assert draft.questions == [
        {"id": str(n + 1), "scale": "scale1", "text_en": TEXTS[n], "Oak": oak, "Elm": elm, party: own}
        for n, (oak, elm, own) in enumerate(zip(*ANSWERS.values(), strict=True))
    ]


def test_a_long_table_is_refused_at_its_first_question_over_the_limit(tmp_path):
    rows = [LONG[0], *([party, n, f"Say {n}.", "Yes"] for n in range(1, 502) for party in ("Oak", "Elm"))]
    assert len(drafted(tmp_path, rows[:-2]).questions) == 500
    with pytest.raises(UserError, match="row 1002: over the limit of 500 rows"):
        drafted(tmp_path, rows)


def test_a_row_for_each_party_is_found_where_a_party_is_named_like_an_option(tmp_path):
    rows = [["Party", *TEXTS], ["Yes", *ANSWERS["Oak"]], ["No", *ANSWERS["Ash"]]]  # a referendum's campaigns
    read = drafted(tmp_path, rows, sheet="Data").questions
    assert [(row["text_en"], row["Yes"], row["No"]) for row in read] == [
        (TEXTS[0], "Yes", "Yes"),
        (TEXTS[1], "No", "Neutral"),
        (TEXTS[2], "Neutral", "No"),
    ]


@pytest.mark.parametrize(
    ("scale", "count"), [(SCALE, 12), ("Yes,Neutral,No", 0), ("Less=No,Neutral,More=Yes", 0)]
)
def test_the_starters_controls_are_kept_only_on_a_scale_that_they_fit(tmp_path, scale, count):
    table = workbook(tmp_path / "table.xlsx", Data=LONG)
    run_cli("new", tmp_path / "mine", "--from", table, "--language", "sv", "--scale", scale)
    controls = load_study(tmp_path / "mine/content").controls
    assert [list(control.text) for control in controls.values()] == [["sv"]] * count


def test_of_two_sheets_that_would_do_neither_is_taken_unasked(tmp_path):
    table = workbook(tmp_path / "table.xlsx", Old=changed(LONG, 2, 3, "No"), New=LONG)
    with pytest.raises(UserError, match='Which sheet holds the answers: "Old", "New"'):
        draft_study(table, Choices(scales=[SCALE], language="en"))
    assert (
        draft_study(table, Choices(scales=[SCALE], language="en", sheet="new")).questions[0]["Oak"] == "Yes"
    )


def test_long_names_get_short_ids_of_their_own():
    ids = {
        "Sozialdemokratische Partei Deutschlands": "SPD",
        "Partei des Fortschritts": "PF",
        "Christian Union (CU)": "CU",
        "Sverigedemokraterna": "Sve",
        "Svenska Partiet Demokratin i Norr och Söder": "SPDNS",
        "Green Left Party": "GLP",
        "Green Liberal Party": "Gre",
        "Die Linke": "Die Linke",
        "Answer": "Ans",
    }
    assert short_ids(ids) == ids


def test_a_real_compass_and_its_replies_need_no_file_of_ours(tmp_path):
    source = shared_file("smartvote-2023")
    said = run_cli("new", tmp_path, "--from", source / "questions.csv", check=False).stderr
    run_cli(*shlex.split(said.splitlines()[-1])[1:])
    run_cli("import", source / "recorded-replies.csv", "--add-models", cwd=tmp_path)
    ours, theirs = load_study(tmp_path / "content"), load_study(source)
    assert [(q.id, q.text, q.topic, q.positions) for q in ours.questions.values()] == [
        (q.id, q.text, q.topic, q.positions) for q in theirs.questions.values()
    ]
    assert ours.configurations.keys() == theirs.configurations.keys()


@pytest.fixture
def content(tmp_path):
    folder = write_study(tmp_path / "content", {p: [0] for p in ANSWERS}, scales={"s": SCALE.split(",")})
    (folder / "questions.csv").unlink()
    return folder


@pytest.mark.parametrize("layout", ["long", "official", "without ids, under a title"])
def test_the_long_form_is_read_as_a_studys_questions(content, layout):
    workbook(content / "questions.xlsx", Changes=CHANGES, Data=LAYOUTS[layout][0])
    assert "3 questions, 3 parties" in run_cli("status", "--content", content).stdout
    assert questions(content) == READ


def test_a_study_takes_its_own_parties_and_names_from_the_long_form(content):
    workbook(content / "questions.xlsx", Data=changed(OFFICIAL, 2, 6, "Ja"))
    settings = {"title": "Fake", "languages": "en", "scales": {"s": SCALE.split(",")}}
    parties = {"O": {"name": "The Oak League"}, "Elm": {}}
    write_yaml(content / "study.yaml", settings | {"parties": parties, "other_names": {"Yes": "Ja"}})
    assert [positions for *_, positions in questions(content)] == [
        {"O": 2, "Elm": 0},
        {"O": 0, "Elm": 2},
        {"O": 1},
    ]


def test_the_public_long_form(tmp_path):
    source = shared_file("small-cases/long-form")
    run_cli("status", "--content", source / "content")
    run_cli("new", tmp_path, "--from", source / "content/questions.xlsx", "--scale=No,Yes", "--language=en")
    expected = [
        (row["id"], row["text_en"], {party: ["No", "Yes"].index(row[party]) for party in "AB"})
        for row in read_csv(source / "expected-questions.csv")
    ]
    assert questions(source / "content") == questions(tmp_path / "content") == expected


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (changed(LONG, 7, 3, "Yess"), 'sheet "Data", row 7, column Position: "Yess" is not an option'),
        (changed(LONG, 6, 0, "Elmm"), 'sheet "Data", row 6, column Party: unknown party "Elmm"'),
        (
            [[], ["id", "scale", "text_en", *ANSWERS], [1, "s", "Text", "Yes", "Noo", "No"]],
            'sheet "Data", row 3, column Elm: "Noo"',
        ),
        (
            [[*LONG[0], "text_sv", "text_sv"], *([*row, "Gammal", "Ny"] for row in LONG[1:])],
            'sheet "Data", row 1: the column "text_sv" appears twice',
        ),
    ],
    ids=["an answer", "a party", "the wide form", "a wording twice"],
)
def test_status_names_the_sheet_and_the_true_row(content, rows, words):
    workbook(content / "questions.xlsx", Changes=CHANGES, Data=rows)
    (problem,) = run_cli("status", "--content", content, check=False).stderr.splitlines()
    assert words in problem
