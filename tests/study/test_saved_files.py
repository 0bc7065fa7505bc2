"""Files as people save them give the same study, and turn no reply stale."""

import csv
import io
import json
import shutil
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from tests.support.studies import SHIPPED, fake_configs, read_samples, run_cli, write_study
from valkompass.study.load import load_study

with (SHIPPED / "questions.csv").open(encoding="utf-8", newline="") as file:
    ROWS = list(csv.reader(file))


def as_csv(rows, separator=",", encoding="utf-8", ending="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows):
    workbook = Workbook()
    workbook.active.append(["Notes, on a sheet of their own"])
    sheet = workbook.create_sheet()
    for row in rows:
        sheet.append([None, *(int(cell) if cell.isdigit() else cell or None for cell in row)])
    workbook.save(saved := io.BytesIO())
    return saved.getvalue()


def cells(change):
    return [[change(cell) for cell in row] for row in ROWS]


TITLED = [["Valkompass; frågor, svar"], [], *ROWS[:9], [], [""] * len(ROWS[0]), *ROWS[9:], []]
VARIANTS = {
    "swedish excel": as_csv(ROWS, ";", "cp1252"),
    "byte-order mark": as_csv(ROWS, encoding="utf-8-sig"),
    "unicode text": as_csv(ROWS, "\t", "utf-16"),
    "old line endings": as_csv(ROWS, ending="\r"),
    "title and empty rows": as_csv(TITLED, ";"),
    "separator line": b"sep=;\r\n" + as_csv(ROWS, ";"),
    "upper case": as_csv(cells(str.upper)),
    "lower case": as_csv(cells(str.lower)),
    "stray spaces": as_csv(cells(lambda cell: f" {cell.replace(' ', '  ')} ")),
    "non-breaking spaces": as_csv(cells(lambda cell: cell.replace(" ", "\u00a0")), ";", "cp1252"),
    "decomposed letters": as_csv(cells(lambda cell: unicodedata.normalize("NFD", cell))),
    "curly quotes": as_csv(cells(lambda cell: cell.replace("'", "’"))),
    "notes and empty columns": as_csv(
        [[*reversed(row), "comment" if row is ROWS[0] else "x", "", ""] for row in ROWS]
    ),
    "header in words": as_csv([[cell.replace("_", " ").title() for cell in ROWS[0]], *ROWS[1:]]),
    "ids as decimals": as_csv(cells(lambda cell: f"{cell}.0" if cell.isdigit() else cell)),
    "empty columns in the header only": as_csv([[*ROWS[0], "", ""], *ROWS[1:]]),
    "a separator after each row": as_csv([ROWS[0], *([*row, ""] for row in ROWS[1:])]),
    "notes under the table": as_csv([*ROWS, [], ["Source: SVT"], ["Checked in June", "", ""]]),
    "workbook": as_xlsx([*TITLED, ["Source: SVT"]]),
}


def essence(study):
    questions = [
        (q.id, q.scale, q.topic, q.positions, sorted(q.text), sorted(q.wordings))
        for q in study.questions.values()
    ]
    return questions, read_samples(study)


@pytest.fixture(scope="module")
def clean():
    return essence(load_study(SHIPPED))


@pytest.mark.parametrize("variant", VARIANTS)
def test_questions(tmp_path, clean, variant):
    content = shutil.copytree(SHIPPED, tmp_path / "content", ignore=shutil.ignore_patterns("questions.csv"))
    (content / ("questions.xlsx" if variant == "workbook" else "questions.csv")).write_bytes(
        VARIANTS[variant]
    )
    assert essence(load_study(content)) == clean


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_yaml_from_windows(tmp_path, clean, encoding):
    content = shutil.copytree(SHIPPED, tmp_path / "content")
    for path in content.glob("*.yaml"):
        pasted = path.read_text(encoding="utf-8").replace("\n  ", "\n\u00a0\u00a0").replace(": ", ":\u00a0")
        path.write_bytes(pasted.replace("\n", "\r\n").encode(encoding))
    assert load_study(content).settings == load_study(SHIPPED).settings
    assert essence(load_study(content)) == clean


def test_yaml_means_what_the_author_meant(tmp_path):
    (tmp_path / "study.yaml").write_text(
        "Title: 2027\nlanguages: no\nscales: {1: {no: [no, yes]}, 2: [None, null, 010]}\n"
        "parties:\n  NO: {name: Off, vote_share: '8,4 %'}\n  007:\n"
    )
    (tmp_path / "models.yaml").write_text(
        "configurations:\n- &base {id: 4.10, Reasoning: None}\n- {<<: *base, id: 4.1}\n"
    )
    (tmp_path / "questions.csv").write_text(
        "id,scale,text_no,NO,007\n1,1,Spørsmål,No,Yes\n2,2,Mer,null,010\n", encoding="utf-8"
    )
    study = load_study(tmp_path)
    assert (study.settings.languages, study.options("1"), study.options("2")) == (
        ("no",),
        ("no", "yes"),
        ("None", "null", "010"),
    )
    assert (list(study.parties), study.parties["NO"].vote_share) == (["NO", "007"], 8.4)
    assert [(config.id, config.reasoning) for config in study.configurations.values()] == [
        ("4.10", "none"),
        ("4.1", "none"),
    ]
    assert [question.positions for question in study.questions.values()] == [
        {"NO": 0, "007": 1},
        {"NO": 1, "007": 2},
    ]


words = st.text("abcåäöéüÅÄÖß,;\t\"'?-–€ ", min_size=1, max_size=30).filter(str.strip)


@settings(max_examples=150)
@given(
    st.lists(words, min_size=1, max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_any_wording_survives_any_way_of_saving(tmp_path, texts, separator, encoding):
    write_study(tmp_path, {"A": [0], "B": [1]})
    rows = [
        ["id", "scale", "text_en", "A", "B"],
        *([n, "opinion", f"Q {text}", "Bad", "Good"] for n, text in enumerate(texts)),
    ]
    (tmp_path / "questions.csv").write_bytes(as_csv(rows, separator, encoding))
    read = [question.text["en"] for question in load_study(tmp_path).questions.values()]
    assert read == [" ".join(f"Q {text}".split()) for text in texts]


@pytest.mark.parametrize(
    ("header_end", "row_end", "counts"),
    [("", "", "5 of the table's 6"), (",,", ",,", "7 of the table's 8"), ("", ",", "6 of the table's 7")],
)
def test_a_row_that_lacks_a_cell_is_refused(tmp_path, header_end, row_end, counts):
    write_study(tmp_path, {"A": [0], "B": [1], "C": [2]})
    rows = ["1,opinion,One,Bad,Good,Bad", "2,opinion,Two,Good,Bad", "3,opinion,Three,Bad,Good,"]
    lines = [f"id,scale,text_en,A,B,C{header_end}", *(row + row_end for row in rows)]
    (tmp_path / "questions.csv").write_text("\n".join(lines))
    result = run_cli("status", "--content", tmp_path, check=False)
    assert result.returncode != 0
    assert "questions.csv" in result.stderr
    assert f"row 3: the row has {counts} cells" in " ".join(result.stderr.split())


def test_an_imported_row_that_lacks_a_cell_is_refused(tmp_path):
    write_study(tmp_path, {"A": [0, 1], "B": [1, 0]}, fake_configs(1))
    table = tmp_path / "table.csv"
    table.write_text("config,question,sample,reply,second opinion\nfake-1,1,1,Good,Bad\nfake-1,2,1,Bad\n")
    result = run_cli("import", table, "--content", tmp_path, check=False)
    assert "row 3: the row has 4 of the table's 5 cells" in " ".join(result.stderr.split())
    assert not list(tmp_path.glob("replies/*.jsonl"))


def test_escapes_in_a_workbook_become_their_text(tmp_path):
    write_study(tmp_path, {"A": [0], "B": [1]}, fake_configs(1))
    (tmp_path / "questions.csv").unlink()
    text = "Free_x000D_\nferries_x0009_now _xD83D__xDEA2_"
    rows = [["id", "scale", "text_en", "A", "B"], ["1", "opinion", text, "Bad_x000D_", "Good"]]
    (tmp_path / "questions.xlsx").write_bytes(as_xlsx(rows))
    table = tmp_path / "table.xlsx"
    table.write_bytes(
        as_xlsx([["config", "question", "sample", "reply"], ["fake-1", "1", "1", "Good_x000D_\nSo."]])
    )
    run_cli("import", table, "--content", tmp_path)
    record = json.loads((tmp_path / "replies/fake-1.jsonl").read_text(encoding="utf-8"))
    assert (record["asked"]["wording"], record["reply"]) == ("Free ferries now 🚢", "Good\r\nSo.")
